# Errors in a scenario file.

error = ошибка
warning = внимание
help = совет
errors-found = Всего { $count } { $count ->
        [one] ошибка
        [few] ошибки
       *[many] ошибок
    }.
errors-cut = Показаны только первые ошибки ({ $count }); могут быть и другие.
did-you-mean = может быть, `{ $word }`?
turn-order-listed = по списку
turn-order-any = любая
turn-order-rotating = по кругу
one-of = возможные варианты: { $words }
none-to-choose = в сценарии таких нет; сначала добавьте в файл
write-this = напишите: { $line }
expected = здесь нужно: { $kind }
unknown-system = нет игры с названием `{ $word }`
unknown-key = неизвестный ключ `{ $key }`
key-twice = ключ `{ $key }` указан в одной таблице дважды
key-twice-fix = уберите один; если со второго начинается новый персонаж или зона, поставьте над ним заголовок, например [[party]]
key-in-tactics = `{ $key }` стоит под [tactics] и читается как название тактики
home-top = место ключа `{ $key }` в начале файла: перенесите его выше первого заголовка в квадратных скобках
home-table = место ключа `{ $key }` под { $table }: перенесите его туда
home-inside = ключ `{ $key }` относится к `{ $table }`: пишите его там, внутри
home-beside = ключ `{ $key }` бывает у { $table }; может быть, выше пропущен этот заголовок?
home-above = ключ `{ $key }` попал под заголовок `{ $table }`; если он относится к предыдущей таблице, перенесите его выше этого заголовка
keys-here = здесь можно писать такие ключи: { $keys }
keys-of-rules = какие ключи здесь можно писать, покажет `onslaught rules`
home-other-game = это ключ другой игры; чтобы играть в неё, напишите в начале файла system = "{ $system }"
name-twice = имя `{ $name }` использовано дважды
name-twice-fix = дайте разные имена; регистр букв и лишние пробелы имён не различают
missing-key = не хватает `{ $key }`
add-key = добавьте `{ $key } = ...`; значение: { $kind }
add-record = добавьте хотя бы один раздел [[{ $key }]] с именем; `onslaught init` создаст файл-заготовку
add-record-with = добавьте хотя бы один раздел [[{ $key }]] с ключами { $keys }
bad-value = `{ $key }` не может быть `{ $value }`
bad-shape = `{ $key }` записан не в той форме
not-ascending = числа в `{ $key }` должны возрастать, а сейчас это { $value }
one-table-for-list = `{ $key }` — это список, а записан как одна таблица
double-brackets = пишите [[{ $key }]], в двойных скобках, над каждым элементом
square-brackets = заключите в квадратные скобки: { $key } = [{"{"} ... {"}"}]
too-many = в `{ $key }` элементов: { $count }, а предел — { $most }
too-many-lines = в этой тактике строк: { $count }, а предел — { $most }
too-many-fix = уберите лишнее или разделите сценарий на два
chance-above-one = `{ $key }` — это вероятность от 0 до 1, она не может быть { $value }
chance-as-percent = напишите { $fraction } или "{ $percent }%"
empty-name = имя пустое
long-name = в этом имени знаков: { $count }, а предел — { $most }
long-name-fix = сократите его
schema-title = Файл Onslaught
schema-scenario = Сценарий Onslaught
schema-party = Партия для Onslaught
schema-rules = Домашние правила для Onslaught
schema-targets = Цели баланса для Onslaught

# What a value should be.

kind-whole = целое число от { $min } до { $max }
kind-chance = вероятность от 0 до 1, например 0.5 или "50%"
kind-weight = число от −{ $most } до { $most }
kind-weights = таблица метрик и их весов, например {"{"} escaped = 1 {"}"}
kind-wholes = таблица названий и целых чисел от { $min } до { $max }, например {"{"} "Пассажиры" = 5 {"}"}
kind-one-or-more = целое число от { $min } до { $max } или список таких чисел, не длиннее { $most }
kind-flag = true или false
kind-name = имя в кавычках
kind-text = текст в кавычках
kind-texts = список строк, например ["rounds=6"]
kind-word = одно из: { $words }
kind-words = список в квадратных скобках из: { $words }
kind-names = список имён
kind-numbers = список из { $len } целых чисел от { $min } до { $max }
kind-ascending = список из { $len } возрастающих целых чисел от { $min } до { $max }
kind-record = таблица в фигурных скобках с ключами { $keys }
kind-records = список таблиц, не больше { $most }
kind-tactic = название тактики или список строк
kind-lines = список строк, например ["rescue", "hold-position"]
kind-table = таблица под заголовком в одинарных квадратных скобках
origin-book = книга
origin-ruling = трактовка
origin-scenario = сценарий

# Files that cannot be read as they are.

file-too-large = файл больше предела в 1 МиБ (1 MiB)
file-too-large-fix = проверьте, тот ли это файл: сценарий обычно занимает страницу-другую текста
file-damaged = в файле есть байты, которые в его кодировке ничего не значат
file-damaged-fix = наберите отмеченное место заново и сохраните файл в UTF-8
file-not-text = это не простой текстовый файл
file-not-text-fix = сохраните сценарий как простой текст в UTF-8, например из Блокнота
file-guessed = файл не в UTF-8, поэтому прочитан как { $encoding }
file-guessed-fix = если имена выглядят неправильно, сохраните его в UTF-8
syntax-curly-quotes = кавычки “” и «» здесь не работают, нужны прямые
syntax-open-quote = кавычка открыта и не закрыта
syntax-open-quote-fix = закройте текст знаком " в той же строке
syntax-decimal-comma = в числе десятичная запятая, а нужна точка
syntax-dash = вместо обычного минуса стоит тире
syntax-table-twice = заголовок `{ $key }` повторяет прежний
syntax-table-twice-fix = для списка, например партии, каждый раз пишите [[{ $key }]] в двойных скобках; [rules] и [tactics] встречаются только один раз
syntax-bare-key = ключ с пробелами или нелатинскими буквами нужно брать в кавычки
syntax-too-deep = слишком глубокая вложенность скобок или точек
syntax-too-deep-fix = ключам сценария хватает трёх уровней
syntax-backslash = обратная косая черта в двойных кавычках начинает спецсимвол
syntax-backslash-fix = напишите её дважды или возьмите текст в одинарные кавычки
syntax-list = здесь или чуть выше пропущена либо не на месте запятая или закрывающая скобка
syntax-list-fix = ставьте по одной запятой между элементами и закрывайте каждую [ и {"{"}
syntax-colon = после ключа здесь ставят =, а не двоеточие
syntax-no-value = у ключа нет значения
syntax-no-value-fix = напишите его после = или уберите строку
syntax-unquoted = текст нужно брать в кавычки; без них пишут только числа, true и false
syntax-other = эта строка не по правилам TOML
syntax-other-fix = строка — это `ключ = значение`, заголовок вроде [[zone]] или комментарий после #

# --set and --party.

setting-form = { $flag } ждёт КЛЮЧ=ЗНАЧЕНИЕ, а в `{ $text }` нет знака =. Например: { $flag } rounds=5
setting-too-deep = в ключе лишняя часть: `{ $part }`
setting-too-deep-fix = закончите ключ перед ней
setting-no-such = в этом месте сценария нет `{ $part }`
index-range = укажите номер от 0 до { $last }
party-missing = в файле, указанном в --party, нет партии
file-other-game = этот файл для { $theirs }, а сценарий — для { $ours }
file-other-game-fix = возьмите файл для той же игры
rules-missing = в файле, указанном в --rules, нет правил
rules-missing-fix = напишите [rules] отдельной строкой, а под ней ключи; их список даёт `onslaught rules`

syntax-comment = комментарий начинается с #, а не с //
syntax-line-end = в конце строки не нужны ни точка с запятой, ни запятая
syntax-bare-point = в дроби перед точкой нужна цифра
syntax-leading-zero = число не может начинаться с лишнего нуля
syntax-leading-zero-fix = уберите ноль
syntax-mixed-key = в ключе `{ $key }` есть похожая буква из другого алфавита
syntax-mixed-key-fix = наберите его заново в английской раскладке
party-rules = --party берёт только партию и её тактики, эти правила не действуют
party-rules-fix = перенесите их в сценарий или укажите этот файл ещё и в --rules
syntax-fence = три обратные кавычки отмечают код на сайте и к сценарию не относятся
syntax-fence-fix = удалите эту строку

# A file of targets.

target-unread = не удаётся прочитать { $path }: { $cause }
target-path-fix = путь отсчитывается от файла целей; названия примеров даёт `onslaught init --list`
target-setting = `{ $text }` — не настройка
target-setting-fix = напишите КЛЮЧ=ЗНАЧЕНИЕ, например "rounds=6"
target-unknown-metric = в этом сценарии нет метрики `{ $name }`
target-expect-chance = { $name } — это шанс: напишите, например, "25%" или 0.25
target-within-chance = { $name } — это шанс: напишите допуск больше нуля, например "5%" или 0.05
target-expect-mean = { $name } — это среднее, а не шанс: напишите просто число, например 3.5
target-within-mean = { $name } — это среднее, а не шанс: напишите число больше нуля, например 0.2
scenario-for-targets = это сценарий, а не файл целей
scenario-for-targets-fix = создайте файл с разделами [[target]], в каждом — name, scenario, metric, expect и within, и сошлитесь там на этот сценарий
targets-for-scenario = это файл целей, а не сценарий
targets-for-scenario-fix = передайте его команде `onslaught verify` или `onslaught fit`
targets-rules = Файл правил для всех целей, как --rules; путь считается от этого файла
targets-target = Цели: каким должен быть баланс
targets-target-name = Название цели в результатах
targets-target-scenario = Файл (путь считается от этого файла) или встроенный пример
targets-target-set = Правки для этой цели, как --set
targets-target-play = Тактика, по которой играют все, как --play
targets-target-metric = Какую метрику проверять
targets-target-expect = Какой должна быть метрика, например "25%" или 3.5
targets-target-within = На сколько она может отклониться, например "5%" или 0.2
setting-form--do = { $flag } ждёт ИМЯ=ДЕЙСТВИЕ, а в `{ $text }` нет знака =. Действие из нескольких слов берут в кавычки: { $flag } "Ада=прорываться в Зал"
setting-form--roll = { $flag } ждёт КЛЮЧ=КУБЫ, а в `{ $text }` нет знака =. Например: { $flag } Ада.действие=4,5,2
setting-form--choose = { $flag } ждёт КЛЮЧ=ЗНАЧЕНИЕ, а в `{ $text }` нет знака =. Например: { $flag } Ада.действие.решимость=бонус
kind-dice = кубы вида 3d6, 2d10, d20, 3d6! или 4d6kh3: от 1 до 6 кубов с числом граней от 2 до 20, затем !, если высшая грань добрасывается один раз, затем khK или klK, чтобы оставить из них K старших или младших
