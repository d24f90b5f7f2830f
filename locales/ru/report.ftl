# Figures.

below = меньше { $percent }%
above = больше { $percent }%
none-seen = не было
points = { $difference } п.п.
rounds = { $count } { $count ->
        [one] раунд
        [few] раунда
       *[many] раундов
    }
games = { $digits } { $count ->
        [one] игра
        [few] игры
       *[many] игр
    }
count-of = { $count } из { $size }
yes = да
no = нет
sampled = { $games }, серия бросков № { $seed }
solved-exactly = точный расчёт
margin = погрешность шансов ±{ $points }% (в 95 случаях из 100)
intervals-shown = заливка и чёрточки показывают погрешность (верно в 95 случаях из 100)
axis-leaves-out-zero = Вертикальная ось начинается не с нуля.
partial = ЧАСТИЧНЫЙ РЕЗУЛЬТАТ: расчёт прерван. Это оценки на момент остановки.

# The verdict.

danger-safe = Спокойно
danger-tense = Тревожно
danger-risky = Рискованно
danger-deadly = Смертельно
danger-hopeless = Безнадёжно
verdict-alone = { $word }. { $name }: шанс выжить — { $chance }.
verdict-alone-out = { $word }. { $name }: шанс выбраться — { $chance }.
verdict-party-out = { $word }. Шанс, что кто-то не выберется, — { $loss }.
verdict-party-further-out = { $word }. Шанс, что не выберется кто-то ещё, — { $loss }.
verdict-split = Неудача — это гибель или укус (доля игр — { $loss }) либо просто нехватка раундов ({ $time }).
verdict-party = { $word }. Шанс кого-то потерять — { $loss }.
verdict-party-further = { $word }. Шанс потерять кого-то ещё — { $loss }.
verdict-weakest = Больше всех рискует { $name }: шанс выжить — { $chance }.
verdict-weakest-out = Больше всех рискует { $name }: шанс выбраться — { $chance }.
why = Почему
why-first-loss = В половине игр с потерями первая случается не позже раунда { $round }.
why-first-lost = Кого теряют первым, в долях от числа игр: { $shares }.
why-first-lost-in-play = Кого теряют первым, в долях от числа игр: { $shares }. Не успевшие уйти здесь не учтены.
why-cause = Причины потерь: { $shares }.
warn-in-one = { $variant }: { $text }
warn-in-several = Касается вариантов: { $count } из { $of }, например { $worst }. { $text }
more-warnings = Здесь не поместилось предупреждений: { $count }.

# Metrics and tables.

metric-survival-of = { $subject }: выживает
metric-survivors = Выживших
metric-any-loss = Есть потери
metric-further-loss = Потерян кто-то ещё
metric-not-out = Кто-то не выбирается
metric-wipe = Потеряны все
metric-rounds = Сыграно раундов
unknown-metric = В сценарии нет метрики `{ $name }`: { $fix }
some-metrics = есть { $names } и другие, их список даёт `onslaught check --metrics`.
party = Партия
round = Раунд
column-character = Персонаж
column-survives = Выживает
column-gets-out = Выбирается
column-all-survive = Выживают все
column-wipe = Потеряны все
column-survivors = Выживших
column-rounds = Раундов
column-metric = Метрика
column-value = Значение
column-key = Ключ
column-meaning = Смысл
column-origin = Источник
column-outcome = Исход
column-ways = Дробь
column-chance = Шанс
by-cause = Причина потери
first-lost-title = Кого теряют первым
first-lost-title-in-play = Кого теряют первым, не считая не успевших уйти

# Charts.

survival-title = Кто выживает и как долго
survival-axis = Шанс остаться в живых
survivors-title = Сколько персонажей выживает
first-loss-title = Раунд первой потери
causes-title = Как теряют персонажей
all-alive = Живы все
rest-alive = Живы все остальные
anyone-alive = Жив хоть кто-то
share-of-games = Доля игр
losses-a-game = Потерь за игру
times-a-game = Раз за игру
more-in-csv = Ещё { $count } — в файле CSV.

# Replays.

replay-start = В начале
replay-order = Очерёдность ходов в этой игре: { $names }.
replay-round = Раунд { $round }
wanted-typical = Типичная игра
wanted-wipe = Худший исход: потеряны все
wanted-loss = Плохой вечер: есть потери
wanted-clean = Чистая игра: без потерь

# The page and the handout.

page-curves = Раунд за раундом
page-tables = Таблицы
page-details = Причины в цифрах
page-every-metric = Все метрики
page-games = Игры, бросок за броском
page-game = { $kind } (игра № { $trial })
page-changed = Правила, изменённые в сценарии
page-rulings = Действующие трактовки
page-remake = Как получить этот отчёт заново
rulings-are-ours = Трактовки — это решения Onslaught там, где книга молчит или неясна, а не слово автора.
readings-heading = Трактовки без чисел
handout-rulings = Книга оставляет кое-что на усмотрение мастера; в этих таблицах принято так.
handout-changed = Изменённые правила: { $changed }.
inputs-changed = Изменено для этого расчёта: { $changes }.
in-progress-round = Игра уже идёт: расчёт начинается с раунда { $round }.
in-progress-lost = Уже потеряны: { $names }. Оценка относится к остальным.
changes-in-words = Что изменено для этого расчёта. { $changes }.
change-to = { $meaning } — теперь { $value }
change-to-none = не задано
change-of-many = { $owner } и ещё { $count }
change-of-unnamed = № { $number }
change-party = Партия взята из файла { $file }
change-play = Все играют по тактике «{ $tactic }»
change-practice = Тренировка умелой игры: { $games }
change-more = Других изменений: { $count }
inputs-rules-of = Изменённые правила в сценарии «{ $scenario }»: { $changed }.
handout-gm = Только для мастера
index-pdf = Вся памятка для печати
index-about = Каждая таблица ниже есть и отдельной картинкой — для чата или форума.
danger-unknown = Слишком мало игр для оценки
danger-either = { $best } или { $worst }
in-brief = { $label }: выживших { $survivors }, шанс потерь { $loss } ({ $how })
searched-so-far = Просмотрено игр, и подходящей среди них нет: { $count }.
best-play-so-far = Лучшая тактика на этот момент, ещё не проверенная: { $settings }
best-values-so-far = Лучшие значения на этот момент, ещё не проверенные: { $settings }

## Карта

map-start = старт
map-goal = цель
map-avoided = её обходят
map-losses = потери: { $mean }
map-more-marks = и ещё { $count }
map-more-exits = не показано выходов: { $count }
map-left-out = Показано выходов: { $shown } из { $all }, в первую очередь самые людные. Иначе карту не прочесть; переходы через все выходы — в causes.csv.
map-key-losses = Потери персонажей в зоне, в среднем за игру. Шкала цвета — от 0 до { $most }.
map-key-taken = Переходы персонажей в эту сторону, в среднем за игру: чем больше, тем толще стрелка.
map-key-untaken = Выход, где в каждую сторону меньше { $least } перехода за игру.
map-key-objective = Задание.
map-key-group = Группа NPC.

## Skilled play

quoted = «{ $text }»
play-ordinary = Обычная игра
play-skilled = Умелая игра
shift = { $metric } ({ $before } → { $after })
skill-gives-up = Чем за это платит умелая игра: { $shifts }.
skill-heading = Чем отличается умелая игра
ordinary-heading = При обычной игре
skill-does-more = Чаще делает вот что (сколько раз за игру): { $changes }.
skill-does-less = А вот что — реже: { $changes }.
skill-goes-more = Чаще выбирает путь: { $changes }.
skill-goes-less = Реже выбирает путь: { $changes }.
skill-change = { $label } ({ $after } вместо { $before })
skill-plays-alike = Ходы она тратит почти так же, как обычная.
skill-aim = Умелая игра добивается только одного — чтобы { $aim } было как можно больше; всем остальным она готова пожертвовать.
skill-practised = Она натренирована именно на этом сценарии ({ $practice }) и знает его расписание, хотя и не броски: это верхняя граница. Её цифры: { $how }.
skill-upper-end = Она натренирована именно на этом сценарии и знает его расписание, хотя и не броски: её цифры — верхняя граница.
skill-noise = От тренировки к тренировке она играет немного по-разному. Интервалы это учитывают, а с более долгой тренировкой они становятся уже.
warn-little-practice = Тренировка слишком коротка ({ $games }), и умелая игра почти ничему не учится: её цифры — не верхняя граница.
warn-little-practice-fix = Дайте ей потренироваться подольше.
range-rating = { $ordinary }, а при умелой игре — { $skilled }
range-chance = { $ordinary } при обычной игре и { $skilled } при умелой
range-means = Обычная игра — это тактики и привычки из сценария. Умелая натренирована именно на нём.
more-games = Чтобы выяснить точнее, нужно больше игр.
in-progress-recorded = Игра записана в файле: расчёт идёт с раунда { $round }, от состояния в последней записи.
in-progress-ended = Эта игра окончена: цифры показывают, чем она закончилась.
inputs-lasting = Правки мастера, которые действуют поверх написанного в файле: { $changes }.
