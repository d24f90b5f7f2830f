# What each command is for.

about-onslaught = Разыгрывает миллионы раундов сценария настольной игры и показывает, кто выживает и почему.
about-run = Что будет? Вердикт, таблицы и кривые выживания
about-zone = Насколько опасно место при каждом давлении и за сколько раундов?
about-replay = Одна игра, бросок за броском
about-options = Что даёт каждое действие, доступное персонажу в этом раунде?
about-campaign = Кто переживёт все главы?
about-sweep = Как исход зависит от этих чисел?
about-compare = Повлияла ли моя правка или это случайность?
about-tune = Какое число даст нужный исход?
about-sensitivity = Какие правила, трактовки и характеристики важнее всего?
about-advise = Насколько хорошо партия может сыграть и как?
about-verify = Держится ли баланс в заданных пределах?
about-fit = Какие числа дадут сразу весь нужный баланс?
about-builds = Как лучше распределить характеристики персонажа?
about-odds = Точные шансы одного броска
about-odds-check = Тэджонский блюз: бросок против сложности
about-odds-opposed = Тэджонский блюз: бросок одного персонажа против броска другого
about-odds-defence = Тэджонский блюз: защита от натиска
about-odds-order = Тэджонский блюз: поручение против натиска
about-odds-move = The Evergreen State: любой ход
about-charts = Печатная памятка для игроков
about-init = Создать файл сценария из примера с комментариями
about-check = Найти все ошибки в сценарии и показать, как он понят
about-rules = Все ключи правил: значение, источник и смысл
about-tactics = Строки встроенных тактик
about-tactics-flag-name = Только эта тактика
about-flag-play = Все играют по этой тактике: team, skilled, basic или любой другой
about-flag-practice = На скольких играх учится умелая игра; по умолчанию 200k
about-flag-skilled = Показать и цифры умелой игры; так и по умолчанию, кроме коротких прогонов, --json, --exact и --play
about-flag-no-skilled = Не показывать цифры умелой игры
about-schema = JSON Schema для редакторов: сценарии, файлы партии, правил и целей
about-schema-flag-kind = Только для файлов этого вида; без него одна схема годится для всех
about-schema-flag-out = Записать в этот файл .json или, если указана папка, по файлу на каждый вид
about-completions = Автодополнение для командной оболочки

# What each flag is for.

about-flag-help = Показать справку
about-flag-version = Показать версию
about-flag-lang = Язык, по умолчанию системный
about-flag-json = Печатать только JSON; файлы тогда пишутся лишь с --out
about-flag-scenario = Файл, - для стандартного ввода, название встроенного примера или standard
about-flag-scenarios = Файлы или названия встроенных примеров
about-flag-set = Изменить любой ключ, например zone.hall.pressure=4 или rules.bite.chance=0.3; можно повторять
about-flag-party = Взять партию и её тактики из другого файла
about-flag-rules = Взять ключи из раздела [rules] другого файла поверх правил сценария
about-flag-format = Вывод, который можно вставить в сообщение (chat — для Discord и Telegram, bbcode — для форума)
about-flag-where = Только игры, отвечающие условию, например "first_loss <= 3"
about-replay-flag-where = Первая игра, отвечающая условию, например "first_loss <= 3"
about-flag-games = Записать столько игр в games.csv, по строке на игру
about-flag-who = Только этот персонаж; по умолчанию — каждый по очереди
about-options-flag-trials = Сколько игр сыграть для каждого действия, которое явно не отстаёт
about-flag-chapters = Главы по порядку: файлы или названия встроенных примеров
about-campaign-flag-set = Изменить ключ во всех главах, где он есть; можно повторять
about-campaign-flag-exact = Для кампании невозможно
about-flag-trials = Сколько игр сыграть, например 100k или 2M
about-flag-seed = Номер серии бросков: с одним и тем же номером кубы падают одинаково
about-flag-threads = Сколько ядер занять; по умолчанию все
about-flag-precision = Играть, пока все шансы не будут известны с такой точностью, например 0.1%
about-flag-exact = Решить небольшой сценарий точно, без розыгрыша
about-flag-out = Папка для файлов; по умолчанию внутри reports
about-flag-csv = Вид CSV; excel-ru — для русского Excel
about-flag-why = Показать и подробности: полные таблицы и причины
about-flag-metric = За какой метрикой следить: по умолчанию `escaped`, если есть цель, иначе `survivors`. Их список даёт `check --metrics`
about-advise-flag-metric = Какую одну метрику улучшать. По умолчанию совет учитывает всё, к чему стремится партия
about-flag-metrics = Перечислить и названия метрик сценария
about-flag-zone = Оценить только эту зону или сцену
about-flag-pressure = Давление в зоне
about-zone-flag-pressure = Оценить только это давление
about-zone-flag-scenario = Файл или пример; без него — стандартная партия в обычной зоне
about-flag-party-size = Размер стандартной партии; по умолчанию 4
about-flag-rounds = Сколько раундов оценивать; по умолчанию — как в сценарии
about-flag-risk = Допустимый шанс кого-то потерять
about-flag-trial = Номер игры, начиная с 1
about-flag-find = Найти такую игру; по умолчанию типичную
about-replay-flag-trials = Среди скольких игр искать; по умолчанию 1M
about-flag-vary = Ключ и его значения: 1..5, 0..1:0.25 или a,b,c; можно повторять
about-tune-flag-vary = Какой ключ подбирать и в каком диапазоне
about-flag-target = Какой должна быть метрика или разность двух метрик, например any_loss=25%
about-flag-a = Первый сценарий
about-flag-b = Второй; по умолчанию снова первый
about-flag-with = Изменить ключ только в B; можно повторять
about-flag-budget = Сколько игр отвести на поиск
about-flag-targets = Файл с разделами [[target]]; в каждом — name, scenario, metric, expect и within
about-verify-flag-trials = Предел игр на одну цель, после которого она остаётся неясной; по умолчанию 2M
about-fit-flag-trials = Предел игр на проверку одной цели; по умолчанию 2M
about-fit-flag-vary = Подбираемый ключ и его диапазон; не больше 12
about-builds-flag-who = Чьи характеристики распределять
about-flag-points = Тэджонский блюз: сумма характеристик; по умолчанию — как у персонажа
about-flag-range = Тэджонский блюз: пределы одной характеристики; по умолчанию -1..2 или как у персонажа
about-flag-dice = The Evergreen State: какие кубики распределять, например d6,d8,d10; по умолчанию — кубики персонажа
about-advise-flag-trials = Сколькими играми проверять выигрыш; поиск по умолчанию растёт вместе с этим числом
about-flag-bonus = Характеристика, аспект и штрафы вместе, без положения
about-flag-difficulty = Сложность
about-flag-against = Бонус соперника
about-flag-position = Положение защищающегося
about-flag-die = Кубик параметра
about-flag-advantage = Сколько куплено преимуществ
about-flag-hindrance = Бросок с помехой
about-flag-step = Куплена ступень
about-flag-system = Игра: daejeon-blues (по умолчанию) или evergreen-state
about-flag-paper = Формат бумаги
about-flag-gm = Добавить страницу с кривыми выживания, не для игроков
about-flag-file = Какой файл создать (существующий не перезаписывается); по умолчанию scenario.toml
about-flag-example = С какого примера начать
about-flag-list = Показать список примеров
about-flag-shell = Оболочка

# Help, and mistakes on the command line.

usage = Вызов:
usage-commands = Команды:
usage-arguments = Аргументы:
usage-flags = Флаги:
usage-example = Пример:
usage-default = (по умолчанию: { $value })
usage-see-help = Добавьте --help, чтобы увидеть справку.
usage-unknown = `{ $word }` здесь не ожидается.
usage-unknown-command = Нет команды `{ $word }`.
usage-missing = Не хватает: { $flag }.
usage-conflict = { $flag } нельзя сочетать с { $other }; уберите одно из них.
usage-bad-value = { $flag } не может быть `{ $value }`. Нужно: { $wanted }.
usage-no-value = После { $flag } нужно значение.
usage-other = Не удаётся разобрать командную строку: { $flag }.
flag-trials = целое число от 1 до предела 10^10, например 100000, 100k, 1e6 или 2M
flag-seed = целое неотрицательное число
flag-precision = точность вроде 0.1% или 0.001, с точкой, а не запятой; точнее 0.001% не позволит предел в 10^10 игр
flag-risk = вероятность больше 0, например 10% или 0.1
flag-range = два целых числа от -20 до 20, меньшее первым, например -1..2

# Files.

no-such-scenario = Нет файла или примера `{ $path }`: { $fix }
no-such-example = Нет примера `{ $name }`: { $fix }
in-chapter = Глава { $number }, { $file }:
too-many-chapters = Глав здесь { $count }, а предел — { $most }. Разбейте их на две кампании.
examples-are = проверьте путь или возьмите один из примеров: { $names }
cannot-read = Не удаётся прочитать { $path }: { $cause }.
cannot-write = Не удаётся записать { $path }: { $cause }. Ни один файл не изменён. Исправьте это или выберите другую папку через --out.
cannot-create = Не удаётся создать { $path }: { $cause }.
cannot-print = Не удаётся вывести результат: { $cause }.
io-not-found = такого пути нет
io-denied = нет прав, только чтение или файл открыт в другой программе
io-full = на диске нет места
io-file-in-the-way = на месте папки стоит файл
io-folder = это папка, а не файл
files-written = Записано: { $path } и рядом ещё { $count } { $count ->
        [one] файл
        [few] файла
       *[many] файлов
    }.
file-written = Записано: { $path }.
earlier-kept = Прежний { $name } сохранён как { $path }.
earlier-left = Файл { $path } остался от прошлого запуска и не изменился.
moved-aside = на месте отчёта были чужие или изменённые файлы. Они сохранены под именами: { $names }
missing-glyphs = ни в одном шрифте на компьютере нет знаков { $letters }, поэтому на картинках они записаны латиницей. Чтобы видеть их как есть, установите шрифт вроде Noto Sans CJK.

# The commands' own words.

playing = Идёт расчёт
long-work = Это займёт ещё { $time }. Чтобы получить ответ быстрее, но грубее, нажмите Ctrl-C и измените { $flags }.
time-days = примерно { $count } { $count ->
        [one] день
        [few] дня
       *[other] дней
    }
time-hours = примерно { $count } { $count ->
        [one] час
        [few] часа
       *[other] часов
    }
time-minutes = примерно { $count } { $count ->
        [one] минуту
        [few] минуты
       *[other] минут
    }
interrupted = Прервано. Файлы не записаны.
interrupted-after-writing = Прервано. Файлы уже были записаны целиком.
no-threads = Не удаётся запустить потоки ({ $cause }). Укажите меньше через --threads.
exact-too-large = Сценарий слишком велик для точного расчёта: к раунду { $round } состояний стало { $states }. Используйте --trials вместо --exact.
replay-which = Игра № { $trial }, серия бросков № { $seed }
replay-not-found = Подходящей игры (`{ $kind }`) не нашлось; просмотрено игр: { $count }. Чтобы искать дальше, увеличьте --trials.
replay-nobody-lost = Конец. Потерь среди персонажей нет.
replay-lost = Конец. Потери: { $lost }.
charts-other-system = Сценарий написан для { $system }; уберите --system.
init-exists = Файл { $path } уже есть и остался нетронутым. Укажите другое имя.
init-done = Создан файл { $path } по примеру { $example }. Поправьте его в любом текстовом редакторе, а затем:
check-sound = { $file }: ошибок нет. { $title }; игра — { $game }.
check-metrics = Метрики: { $metrics }
rules-how = Чтобы изменить ключ, впишите его в раздел [rules] или задайте для одного расчёта:
column-example = Пример
column-teaches = Что показывает
example-first-night = Одна зона и партия: с этого файла проще начать
example-last-train = Путь через вокзал: цель, выходы, запертая решётка и событие
example-siege = Преграда, растущая толпа и своя тактика
example-evacuation = Вывод группы NPC с помощью поручений
example-metro = Файл на русском, в терминах книги правил
example-daejeon-station = Целый модуль: развилка, двери, растекающаяся орда, ребёнок и поезд по расписанию
example-daejeon-station-ru = Тот же модуль на русском
example-station-round-6 = Игра уже идёт: тот же модуль в 6-м раунде
example-station-round-6-ru = То же на русском
example-night-train = Глава 2 той же кампании: появляется новый персонаж
example-night-train-ru = То же на русском
example-busan-tunnel = Глава 3, перед которой есть отдых
example-busan-tunnel-ru = То же на русском
example-long-night = Осада, которую решают нервы и развал группы
example-bad-week = The Evergreen State: школьная неделя, которая пошла не так
example-parking-lot = The Evergreen State: одна драка
see-why = Подробности покажет флаг --why.
no-room = Не удаётся записать временный файл: { $cause }. Освободите место во временной папке системы или оцените меньше зон или раундов.

command-onslaught = run daejeon-station-ru
command-run = run daejeon-station-ru
command-zone = zone --pressure 3 --party-size 4 --rounds 5
command-replay = replay daejeon-station-ru --find wipe
command-options = options station-round-6-ru --who Санхва
command-campaign = campaign daejeon-station-ru night-train-ru busan-tunnel-ru
command-sweep = sweep first-night --vary zone.Shop.pressure=1..5 --metric any_loss
command-compare = compare last-train --with zone.Platform.pressure=1
command-tune = tune siege --vary zone.Pharmacy.growth=0..1 --target any_loss=25%
command-sensitivity = sensitivity first-night --metric any_loss
command-advise = advise first-night
command-verify = verify targets.toml
command-fit = fit targets.toml --vary rules.action.difficulty.3=10..16 rules.bite.chance=0..1
command-builds = builds daejeon-station-ru --who Чинхи --points 3 --range=-1..2
command-odds = odds check --bonus 2 --difficulty 14
command-odds-check = odds check --bonus 2 --difficulty 14
command-odds-opposed = odds opposed --bonus 1 --against 0
command-odds-defence = odds defence --bonus 2 --position steady --pressure 3
command-odds-order = odds order --bonus 2 --pressure 3
command-odds-move = odds move --die d8 --advantage 1
command-charts = charts daejeon-station-ru
command-init = init tonight.toml --example metro
command-check = check daejeon-station-ru
command-rules = rules --system evergreen-state
command-tactics = tactics basic
command-schema = schema --out onslaught.schema.json
command-completions = completions bash > onslaught.bash
about-play = Разыграть следующий раунд и записать его в файл игры
about-status = Кто где и в каком состоянии?
about-review = Что решило игру: кубы или решения?
command-play = play игра.toml --do "Ада=спасать Бо" --roll Ада.действие=4,5,2
command-status = status игра.toml --for players --format bbcode
command-review = review station-played-ru
about-flag-game = Файл сценария, в который записывается игра
about-flag-for = Для кого текст. Игрокам не сообщают ничего тайного
about-flag-do = Действие персонажа, например "Ада=прорываться в Зал" или "Бо=проверка физика 14"; ходят в указанном порядке
about-options-flag-do = Что заявил другой персонаж, например "Ада=спасать Бо"; можно повторять
about-play-flag-roll = Кубы, брошенные за столом, например Ада.защита=4,5,2 или Зал.натиск=11
about-flag-choose = Выбор игрока или решение мастера, например Ада.действие.решимость=бонус или Зал.рост=нет
about-flag-then = Правка после раунда; пишется так же, как для --set
about-flag-ask = Остановиться на первом выборе, который не указан; в терминале спрашивать обо всём
about-flag-dry-run = Показать раунд, ничего не записывая
about-flag-undo = Отменить последний раунд
about-play-flag-seed = Серия бросков для кубов, которые не введены вручную, начиная с этого раунда. По умолчанию её не угадать
about-play-flag-trial = Номер игры в этой серии, как в `replay`
about-play-flag-trials = По скольким играм считать шансы
about-review-flag-trials = Сколько игр сыграть из каждой точки
example-station-played = Сыгранная игра: тот же модуль с записью каждого раунда
example-station-played-ru = То же на русском
about-link = Ссылка, которая открывает сценарий в браузере
about-link-flag-base = Адрес страницы
about-link-flag-for = Кто её откроет. Игроки получат свои карточки и положение дел, без тайн мастера
command-link = link metro --base https://example.org/onslaught/
about-flag-with-rules = Взять правила из этого файла только для B, до всех --with
about-tune-flag-scenarios = Файл или название встроенного примера; если их несколько, это главы кампании
example-lost-child = Поиски: ребёнок, которого надо найти и вывести, аспекты для одного дела и предмет
verdict-so-far = Пока что, при обычной игре: { $verdict }
