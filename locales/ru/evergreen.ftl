# The Evergreen State: its words.

system-evergreen-state = The Evergreen State
stat-reptile = рептилия
stat-limbic = лимб
stat-neocortex = кора
counter-stress = стресс
counter-emotion = эмоции
counter-tension = напряжение
condition-wound = раны
condition-emotion = плохие эмоции
condition-addiction = привыкание
degree-minor = незначительное
degree-serious = серьёзное
degree-critical = критическое
move-overcome = преодолевать
move-endure = выстоять
move-fight = драться
move-open-up = дать волю чувствам
move-insist = настоять на своём
move-analyze = анализировать
move-project = проект
move-use-bond = использовать связи
move-school = школьная жизнь
move-concentrate = сконцентрироваться
move-rest = отдых
outcome-full = полный успех
outcome-partial = успех с оговорками
outcome-failure = провал
cause-stakes = цена броска
cause-opponent = противник
cause-backfire = сила ударила по владельцу
cause-wild-power = сила вне контроля
cause-start = начальные состояния
scene = Сцена
repeats = Повторов
hindered = помеха
advantages = { $count } { $count ->
        [one] преимущество
        [few] преимущества
       *[many] преимуществ
    }
traits = { $count } { $count ->
        [one] черта
        [few] черты
       *[many] черт
    }
a-step = ступень

# Its scenario keys.

evergreen-name = Название сценария; по умолчанию — имя файла
evergreen-system = Игра
evergreen-party = Персонажи в порядке их бросков
evergreen-scene = Сцены по порядку
evergreen-rules = Изменения чисел в правилах
evergreen-party-name = Имя персонажа
evergreen-party-reptile = Кубик рептильего мозга; чем меньше, тем лучше
evergreen-party-limbic = Кубик лимбической системы
evergreen-party-neocortex = Кубик неокортекса
evergreen-party-traits = Черты; каждая может дать преимущество
evergreen-party-counters = Начальные пункты в счётчиках
evergreen-party-bonds = Связи
evergreen-party-conditions = Текущие состояния, если игра уже идёт
evergreen-party-spend = На что тратит пункты
evergreen-party-reserve = Сколько пунктов в каждом счётчике персонаж не тратит на броски
evergreen-party-fight = На что идут опции в драке; лучший вариант — выбирать по обстановке
evergreen-party-weapon = Оружие: каждая нанесённая рана на степень тяжелее
evergreen-party-force-bonds = После провала сжигает ещё пункт связи, чтобы добиться своего
evergreen-trait-name = Название черты
evergreen-trait-helps = Каким параметрам помогает
evergreen-trait-compel = Вероятность, что перед броском её обратят против персонажа
evergreen-counter-stress = Стресс; по умолчанию — как в правилах
evergreen-counter-emotion = Эмоции; по умолчанию — как в правилах
evergreen-counter-tension = Напряжение; по умолчанию — как в правилах
evergreen-bond-name = С кем связь
evergreen-bond-die = Её кубик; чем меньше, тем крепче
evergreen-bond-hostile = Обратная связь: её не использовать, и она мешает убеждать и открываться
evergreen-conditions-wound = Раны и травмы
evergreen-conditions-emotion = Плохие эмоции
evergreen-conditions-addiction = Привыкание
evergreen-load-minor = Сколько незначительных
evergreen-load-serious = Сколько серьёзных
evergreen-load-critical = Сколько критических
evergreen-scene-name = Название сцены
evergreen-scene-move = Ход, который делают участники
evergreen-scene-who = Кто участвует; по умолчанию — все
evergreen-scene-repeat = Число раундов; для отдыха — дней
evergreen-scene-hindrance = Все броски с помехой
evergreen-scene-track = Какие состояния грозят; по умолчанию зависит от хода
evergreen-scene-stakes = Какие состояния получают; по умолчанию зависит от хода
evergreen-scene-reward = Пункты каждому участнику в конце сцены
evergreen-scene-days = Сколько дней проходит после каждого раунда: по умолчанию 1 для школы, иначе 0. Не для отдыха
evergreen-scene-trigger = После хода способность участника срабатывает от этого счётчика
evergreen-scene-trigger-at = Сколько пунктов должно быть в счётчике, чтобы способность сработала; по умолчанию — 0
evergreen-scene-trigger-chance = С какой вероятностью она тогда срабатывает; по умолчанию — всегда
evergreen-scene-if-won = Сцена играется, только если выиграна эта более ранняя сцена
evergreen-scene-unless-won = Сцена играется, только если эта более ранняя сцена не выиграна
evergreen-scene-stat = Для endure, insist и project: какой параметр бросать
evergreen-scene-opponent = Для fight и для insist без goal (ссора): противник
evergreen-scene-bond = Для use-bond, open-up, insist и school: о какой связи речь
evergreen-scene-goal = Для ходов с продвижением: сколько его нужно для победы
evergreen-scene-counter = Для concentrate: счётчик; по умолчанию — stress
evergreen-scene-treatment = Там, где проходят дни: лечится и привыкание
evergreen-stakes-partial = При успехе с оговорками
evergreen-stakes-fail = При провале
evergreen-opponent-toughness = Сколько серьёзных ран выводит его из строя
evergreen-opponent-harm = Какую рану он наносит
evergreen-opponent-listens = Можно ли его уговорить

# Its rule keys, and rulings that have none.

evergreen-rule-roll-bands = Наибольшее число для полного успеха и успеха с оговорками
evergreen-rule-roll-max-dice = Сколько кубиков могут дать преимущества
evergreen-rule-counter-start = Пунктов в каждом счётчике в начале
evergreen-rule-cost-advantage = Цена преимущества
evergreen-rule-cost-step = Цена улучшения кубика на ступень
evergreen-rule-condition-merge = Сколько состояний складываются в одно более тяжёлое
evergreen-rule-condition-capacity = Сколько критических состояний выносит кубик от к4 до к12 (для к4 — наша трактовка)
evergreen-rule-condition-out-at = Персонаж выбывает, превысив свой предел критических состояний или достигнув его
evergreen-rule-project-progress = Продвижение проекта при полном успехе, успехе с оговорками и провале
evergreen-rule-overcome-progress = Продвижение в преодолении при полном успехе, успехе с оговорками и провале
evergreen-rule-heal-dice = Кубики, по которым считаются дни серьёзного и критического состояния
evergreen-rule-fight-options = Опции в драке при полном успехе, успехе с оговорками и провале
evergreen-rule-fight-hold-limit = Сколько опций одного броска можно вложить в захват
evergreen-rule-insist-options = Опции хода «настоять на своём» при полном успехе, успехе с оговорками и провале
evergreen-rule-analyze-options = Вопросы при анализе при полном успехе, успехе с оговорками и провале
evergreen-rule-concentrate-spends = Можно ли при концентрации покупать преимущества и ступень
evergreen-rule-concentrate-points = До скольких пунктов бросают к12, к10 и к8
evergreen-rule-power-wild = С какой силы способность выходит из-под контроля
evergreen-rule-power-harm = Какую рану она тогда наносит всем
evergreen-rule-stakes-overcome-partial = Состояние за успех с оговорками хода «преодолевать», если в сцене не задано своё
evergreen-rule-stakes-overcome-fail = Состояние за провал хода «преодолевать», если в сцене не задано своё
evergreen-rule-stakes-endure-partial = Состояние за успех с оговорками хода «выстоять», если в сцене не задано своё
evergreen-rule-stakes-endure-fail = Состояние за провал хода «выстоять», если в сцене не задано своё
evergreen-rule-stakes-open-up-partial = Состояние за успех с оговорками хода «дать волю чувствам», если в сцене не задано своё
evergreen-rule-stakes-open-up-fail = Состояние за провал хода «дать волю чувствам», если в сцене не задано своё
evergreen-rule-stakes-insist-partial = Состояние за успех с оговорками хода «настоять на своём», если в сцене не задано своё
evergreen-rule-stakes-insist-fail = Состояние за провал хода «настоять на своём», если в сцене не задано своё
evergreen-rule-stakes-analyze-partial = Состояние за успех с оговорками хода «анализировать», если в сцене не задано своё
evergreen-rule-stakes-analyze-fail = Состояние за провал хода «анализировать», если в сцене не задано своё
evergreen-rule-stakes-project-partial = Состояние за успех с оговорками хода «проект», если в сцене не задано своё
evergreen-rule-stakes-project-fail = Состояние за провал хода «проект», если в сцене не задано своё
evergreen-rule-stakes-use-bond-partial = Состояние за успех с оговорками хода «использовать связи», если в сцене не задано своё
evergreen-rule-stakes-use-bond-fail = Состояние за провал хода «использовать связи», если в сцене не задано своё
evergreen-rule-stakes-school-partial = Состояние за успех с оговорками хода «школьная жизнь», если в сцене не задано своё
evergreen-rule-stakes-school-fail = Состояние за провал хода «школьная жизнь», если в сцене не задано своё
evergreen-rule-stakes-concentrate-partial = Состояние за успех с оговорками хода «сконцентрироваться», если в сцене не задано своё
evergreen-rule-stakes-concentrate-fail = Состояние за провал хода «сконцентрироваться», если в сцене не задано своё
evergreen-rule-turn-order = Кто ходит первым: любая очерёдность, своя в каждой игре; по списку в файле; или каждый по кругу от игры к игре
reading-hindrance = Одно преимущество снимает помеху
reading-step = Ступень уменьшает один кубик на размер
reading-capacity = Для d4 предела в книге нет, мы продолжили ряд
reading-points = Пункт за состояние идёт в эмоции, если это эмоция, иначе в стресс
reading-compel = Черта, обращённая против персонажа, даёт помеху броску
reading-hostile = Враждебная связь мешает настоять на своём и дать волю чувствам
reading-fights = Стойкость и урон противника, а также какие приёмы выбирает каждая манера драться

# Mistakes in its scenarios.

unknown-character = в партии нет персонажа `{ $name }`
unknown-scene = нет сцены `{ $name }`
branch-not-earlier = сцена `{ $name }` не стоит раньше этой
branch-not-earlier-fix = укажите более раннюю сцену или перенесите эту ниже
branch-not-winnable = сцену `{ $name }` нельзя выиграть
branch-not-winnable-fix = укажите драку, ссору, `concentrate` или сцену с `goal`
branch-never = для этой сцены нужно сразу выиграть и не выиграть `{ $name }`, так что она не играется никогда
branch-never-fix = уберите `if_won` или `unless_won`
quarrel-with-goal = сцену `insist` выигрывают либо через `opponent`, либо через `goal`
quarrel-with-goal-fix = оставьте один из двух ключей
needs-trigger = без `trigger` ключ `{ $key }` ничего не даёт
needs-trigger-fix = добавьте trigger = "stress", "emotion" или "tension"
treatment-needs-days = `treatment` ничего не даёт в сцене, где не проходят дни
treatment-needs-days-fix = добавьте `days = 1` или уберите `treatment`
scene-empty = в этой сцене никто не участвует
scene-empty-fix = назовите кого-нибудь или уберите `who`, чтобы участвовали все
too-many-rounds = с этой сценой повторов больше предела в { $most } раундов
key-not-for-move = ходу `{ $kind }` не нужен ключ `{ $key }`
key-not-for-move-fix = уберите его; он нужен ходам: { $moves }
stat-not-for-move = ход `{ $kind }` нельзя бросать по `{ $stat }`
bond-missing-fix = укажите, какую связь используют: bond = "..."
bond-lacking = у `{ $name }` нет связи `{ $bond }`
bond-lacking-fix = добавьте её в `bonds` или исключите персонажа из сцены через `who`
bond-of-nobody = ни у кого в сцене нет связи `{ $bond }`, она ни на что не влияет
rating-no-pressure = В The Evergreen State нет давления; уберите --pressure.
rating-scenes-in-order = Каждая сцена оценена для партии в том состоянии, в каком её оставили прошлые сцены, по тем играм, где до неё дошло. Считаются только потери в самой этой сцене.
summary-teenager = { $name }: { $dice }; траты — { $spend }, драка — { $fight }.
summary-scene = { $name }: { $kind }, { $rounds }; { $who }.
summary-if-won = Только если выиграна сцена «{ $scene }».
summary-unless-won = Только если не выиграна сцена «{ $scene }».

# Its results.

metric-critical-wound-of = { $subject }: критическая рана
metric-critical-emotion-of = { $subject }: критическая эмоция
metric-critical-addiction-of = { $subject }: критическое привыкание
metric-counter-stress-of = Стресс: { $subject }
metric-counter-emotion-of = Эмоции: { $subject }
metric-counter-tension-of = Напряжение: { $subject }
metric-won-of = Победа: { $subject }
metric-affects-of = Аффектов: { $subject }
metric-powers-of = Срабатываний способности: { $subject }
metric-backfires-of = Сила обернулась против владельца: { $subject }
metric-wild-of = Сила вне контроля: { $subject }
metric-bonds-broken-of = Разорвано связей: { $subject }
metric-strength-of = Пунктов сожжено способностью: { $subject }
metric-defused-of = Драка остановлена: { $subject }
column-strength = Общая сила
column-defused = Остановлена
column-stands = В строю
column-critical-wound = Крит. рана
conditions-overlap = Шансы пересекаются и в сумме не дают 100%: с критическим состоянием можно остаться в строю.
column-critical-emotion = Крит. эмоция
column-critical-addiction = Крит. привыкание
column-affects = Аффекты
column-powers = Сила сработала
column-backfires = Сила против себя
column-wild = Вне контроля
column-bonds-broken = Разрывы связей
column-move = Ход
column-won = Победа
column-taken-out = Выбывает в среднем
by-scene = В какой сцене
by-track = От чего выбывают
by-condition = Полученные состояния
by-roll = Броски
by-purchase = На что уходят пункты
why-scene = В каких сценах теряют: { $shares }.
why-track = От чего выбывают: { $shares }.
why-condition = Какие состояния получают: { $shares }.
why-roll = Исходы бросков: { $shares }.
why-purchase = На что тратят пункты: { $shares }.
bought-advantages = преимущества
bought-steps = ступени
rolls-title = Состояния, броски и траты
scenes-title = Какие сцены выигрывают
conditions-title = Как копятся состояния (серьёзное = { $merge }, критическое = { $critical })
conditions-axis = В среднем, в пересчёте на незначительные
counters-title = Как растут счётчики (с { $wild } сила выходит из-под контроля)
counters-axis = Пунктов в среднем
warn-never-won = Ни разу не выиграно: { $names }.
warn-never-won-fix = Снизьте `goal` или `toughness` противника либо увеличьте `repeat`.
warn-no-traits = Без черт преимущество не купить, и пункты только копятся: { $names }.
warn-no-traits-fix = Добавьте `traits` или уберите у них `spend`.

# Its replays.

tell-scene = { $scene }: { $kind }, { $repeat } из { $repeats }.
tell-scene-over = Сцена «{ $scene }» уже выиграна, бросков нет.
tell-scene-defused = Драка «{ $scene }» остановлена, бросков нет.
tell-scene-skipped = Сцены «{ $scene }» в этой игре нет.
tell-talks-down = { $name } разряжает ситуацию и не получает урона.
tell-defused = Драка останавливается.
tell-trait-turns = { $name }: черта «{ $turned }» оборачивается против персонажа — помеха и пункт.
tell-rolls = { $name } ({ $terms }): { $dice }, { $outcome }.
tell-paid = за { $points } { $points ->
        [one] пункт
        [few] пункта
       *[many] пунктов
    }
tell-points = { $name }: { $counter } { $from } → { $to }.
tell-held = незначительных { $minor }, серьёзных { $serious }, критических { $critical }
tell-takes = { $name } получает { $degree } состояние; { $track }: { $now }.
tell-eased = { $name }: становится легче; { $track }: { $now }.
tell-clock = { $name }, { $track }: { $degree } состояние пройдёт за [{ $days }] { $days ->
        [one] день
        [few] дня
       *[many] дней
    } отдыха.
tell-taken-out = { $name } выбывает.
tell-affect = { $name } теряет контроль: аффект.
tell-progress = Продвижение: { $total } из { $goal }.
tell-won = Сцена выиграна.
tell-bond-refuses = { $name } не может положиться на связь «{ $bond }»: провал без броска.
tell-forces-bond = { $name } всё же заставляет подчиниться.
tell-bond-breaks = { $name }: связь «{ $bond }» рвётся.
tell-bond-changes = { $name }: связь «{ $bond }» теперь { $die }.
tell-bond-quarrel = { $name }: связь «{ $bond }» — { $strained } до отдыха, потом { $die }.
tell-power = { $name }: способность срабатывает с силой { $strength }.
tell-wild-power = { $name }: способность срабатывает с силой { $strength } и выходит из-под контроля.
tell-backfire = { $name }: сила оборачивается против владельца.
tell-blocks = { $name } блокирует урон.
tell-aims = { $name }: меткое попадание, урон противника на степень легче.
tell-chokes = { $name }: захват { $hold } из 3.
tell-flees = { $name } разрывает дистанцию и покидает сцену.
tell-strikes = Противник получает { $degree } состояние: { $total } из { $needed } в пересчёте на незначительные.

# Its odds and handout.

odds-move = Ход: { $terms }
odds-total-at-least-partial = Успех, полный или с оговорками
odds-too-many-advantages = В броске не больше { $dice } кубиков, поэтому --advantage здесь не больше { $most }.
page-rolls = Броски и трата пунктов
page-powers = Способности, состояния и связи
plain-roll = Простой бросок
buy-nothing = ничего
ask-fail = Будет ли провал?
ask-fail-rows = Кубик
ask-fail-note = Каждая черта даёт преимущество. В скобках — цена в пунктах. При помехе считайте на одну черту меньше. Чем темнее, тем опаснее.
ask-full = Будет ли полный успех?
ask-full-rows = Кубик
ask-buy = Что лучше купить на мои пункты?
ask-buy-rows = Кубик ↓ Пункты →
ask-buy-note = Наименьший шанс провала, затем наибольший шанс полного успеха — если хватает подходящих черт.
ask-buy-hindered = А при помехе?
ask-buy-hindered-rows = Кубик ↓ Пункты →
ask-concentrate = Что даст концентрация?
ask-concentrate-rows = Пункты
ask-concentrate-note = С { $wild } пунктов сила выходит из-под контроля и ранит всех.
ask-concentrate-hindered = А при помехе?
ask-concentrate-hindered-rows = Пункты
concentrate-full = Сила сработает
concentrate-partial = +2 пункта
concentrate-failure = Обернётся против
ask-limit = Сколько состояний выведут меня из строя?
ask-limit-rows = Для ран — рептилия, для эмоций — лимб →
ask-limit-note = { $merge } одинаковых складываются в одно более тяжёлое. Критическая рана даёт помеху рептилии, критическая эмоция — лимбу.
limit-critical = Критических
limit-serious = или серьёзных
limit-minor = или незначительных
ask-healing = Успеет ли пройти?
ask-healing-rows = Дней →
ask-healing-note = Дни идут и без отдыха. Незначительные проходят за день отдыха. Новое состояние того же рода начинает отсчёт заново. Привыкание нужно лечить.
ask-bond = Поддержат ли меня?
ask-bond-rows = Кубик связи
bond-full = Да
bond-partial = Да, но повздорим
bond-failure = Нет, и связь ослабнет
card-limits = Выводят из строя: критических ран — { $wounds }, критических эмоций — { $emotions }.
ask-card-fail = Будет ли провал?
ask-card-fail-rows = Параметр
ask-card-full = Будет ли полный успех?
ask-card-full-rows = Параметр
ask-card-buy = Что лучше купить на мои пункты?
ask-card-buy-rows = Пункты →
ask-card-buy-hindered = А при помехе?
ask-card-buy-hindered-rows = Пункты →
ask-card-bond = Поддержат ли меня?
ask-card-bond-rows = Связь
footer-condition-out-at-above = Вы выбываете, когда критических состояний становится больше вашего предела.
footer-condition-out-at-at = Вы выбываете, как только число критических состояний достигает вашего предела.
footer-power-wild = Способность выходит из-под контроля при силе от { $a }.
footer-power-harm-none = Тогда она никого не ранит.
footer-power-harm-minor = Тогда все получают незначительную рану.
footer-power-harm-serious = Тогда все получают серьёзную рану.
footer-power-harm-critical = Тогда все получают критическую рану.
degree-none = нет
out-at-above = превысив
out-at-at = достигнув

# Состояние к началу главы.

arrival-minor = Незначительных состояний
arrival-serious = Серьёзных
arrival-critical = Критических
arrival-points = Пунктов в счётчиках
arrival-broken-bonds = Разорвано связей
evergreen-tactic = Держатся ли персонажи своих привычек или тренируются на сценарии и играют умело
evergreen-party-tactic = То же для одного этого персонажа
evergreen-aims = К чему стремится умелая игра: метрики и их веса. По умолчанию каждый оставшийся в строю персонаж и каждая выигранная сцена идут за 1
summary-skilled-teenager = { $name }: { $dice }; играет умело, после тренировки.
tell-does-not-risk = { $name } не рискует концентрироваться.
choice-advantage = покупает преимущество
choice-step = покупает ступень
choice-strike = тратит опцию на удар
choice-block = блокирует
choice-aim = метко попадает
choice-hold = тратит опцию на захват
choice-flee = разрывает дистанцию
choice-talk = пробует разрядить ситуацию
choice-force-bond = давит на связь
choice-hold-back = не рискует концентрироваться
