# How the figures were got.

sampled-each = { $games } на каждый вариант, серия бросков № { $seed }
sampled-to = каждый вариант с точностью ±{ $points }%, серия бросков № { $seed }
confirmed = проверено на новых бросках: { $games }, серия бросков № { $seed }
column-change = Изменение

# zone

rating-title = Шанс кого-то потерять
rating-stay-title = Шанс кого-то потерять, если остаться в зоне
rating-question = шанс кого-то потерять; столбцы — { $by }
rating-after = Шанс кого-то потерять, если остаться на { $rounds }
rating-key = Чем темнее, тем опаснее.
rating-starred = * Давление по сценарию.
rating-scale = Оценка по шансу кого-то потерять к последнему раунду: { $limits }; выше — { $worst }.
rating-place = { $name }, давление { $pressure }
rating-sentence = { $place }: { $word }. Шанс кого-то потерять за { $rounds } — { $loss }. { $stay }
rating-range = { $place }, если остаться на { $rounds }: { $range }. { $stay }
rating-skilled = Проценты — шанс кого-то потерять. Таблицы даны для обычной игры. Умелая игра натренирована именно на этой зоне и знает наперёд всё, кроме бросков: это верхняя граница.
rating-stay-none = Даже за один раунд нельзя ручаться, что риск ниже { $risk }%.
rating-stay-all = Риск всё время ниже { $risk }%.
rating-stay-some = Риск держится ниже { $risk }% только { $rounds }.
rating-events = Здесь риск для оставшихся определяют события сценария: { $places }.
rating-events-of = { $place } ({ $with }, а без них { $without })
rating-no-such-place = Нет места `{ $name }`, которое можно оценить (цель не оценивается): { $fix }
column-rating = Оценка
column-stay = Раундов при <{ $risk }%
crossing-title = Шанс кого-то потерять при переходе через зону
crossing-question = Переход: шанс кого-то потерять; столбцы — давление
crossing-sentence = { $place }, переход в зону «{ $to }»: { $verdict }. Средняя длина перехода в раундах — { $rounds }.
crossing-cut-short = { $place }, переход в зону «{ $to }»: без оценки, потому что раунды часто кончаются раньше. К этому времени шанс кого-то потерять — { $loss }.
crossing-at-least = Знаком ≥ отмечены переходы, на которые часто не хватает раундов.
crossing-premise = В расчёте перехода все начинают в зоне в том состоянии, что задано в файле, и идут к открытому выходу: без событий, заданий, обходов и отступлений. Из переходов не складывается риск всего сценария: его даёт `run`.
column-crossing = Откуда, куда
warn-crossing-unfinished = Переходов, на которые часто не хватает раундов: { $count }. Хуже всего — { $place }: в { $share } игр кто-то так и остаётся в зоне и считается выжившим. Увеличьте --rounds, чтобы увидеть развязку.
warn-unused-in-rating = В оценку зоны входит не весь сценарий, так что это не обязательно ошибка: проверьте командой `run`.

# --vary

vary-form = Не удаётся разобрать --vary { $text }. Пишите КЛЮЧ=1..5, КЛЮЧ=0..1:0.25 или КЛЮЧ=a,b,c.
vary-decimal-comma = В --vary { $text }, похоже, десятичная запятая. Запятая разделяет значения; дроби пишите с точкой, например 0.5.
vary-backwards = Диапазон { $text } должен идти от меньшего к большему, с шагом больше 0.
vary-needs-step = Диапазону { $text } нужен шаг: напишите { $text }:{ $step }.
vary-twice = Следующий --vary задаёт то же, что и { $key }; перечислите все значения в одном.
warn-never-and-always = { $key } — это вероятность, а проверены только 0 (никогда) и 1 (всегда). Одна десятая пишется с точкой: 0.1; для промежуточных значений пишите 0..1:0.1.
too-many-cells = В переборе больше вариантов, чем предел в { $most }. Возьмите меньше значений или шаг крупнее.

# sweep

sweep-title = «{ $metric }» в зависимости от { $keys }
sweep-across = { $metric }; по столбцам: { $key }. { $rest }
sweep-range = { $metric }: наименьшее значение — { $low } (при { $low_at }), наибольшее — { $high } (при { $high_at }).
sweep-flat = { $metric }: везде { $value }, заметных отличий нет.
sweep-within-noise = { $metric }: наименьшее значение — { $low }, наибольшее — { $high }, и вся разница может быть случайной; чтобы выяснить, увеличьте --trials.
sweep-darker-higher = Чем темнее, тем больше. Наименьшее значение — { $low }, наибольшее — { $high }.
sweep-darker-lower = Чем темнее, тем меньше. Наименьшее значение — { $low }, наибольшее — { $high }.
sweep-too-long = Вариантов слишком много для экрана ({ $count }); смотрите график и CSV.

# compare

compare-games = Сценарии из разных игр, на одних бросках их не сыграть.
compare-real = { $metric }: B отличается от A на { $difference }. Это не случайность.
compare-noise = { $metric }: B отличается от A на { $difference }. Это может быть случайностью; чтобы выяснить, увеличьте --trials.
compare-exact = { $metric }: B отличается от A на { $difference }, без случайной погрешности.
compare-same = { $metric }: A и B одинаковы.
compare-saving = Оба варианта сыграны на одних и тех же бросках, и это ускорило расчёт (×{ $times }). Иначе на каждый вариант понадобилось бы примерно { $games }.
compare-quiet = В остальных метриках ({ $count }) заметных изменений нет.
compare-unshared = Метрики, которые есть только у одной стороны, пропущены, например { $names }.
compare-title = Что меняется от A к B
compare-curves-title = Когда случается первая потеря
compare-chances = B − A, в процентных пунктах
compare-means = B − A, в среднем
compare-better = { $text }, лучше
compare-worse = { $text }, хуже

# tune

tune-one-key = tune принимает один --vary. Для нескольких ключей есть sweep.
tune-needs-range = Нужен диапазон: --vary { $key }=ОТ..ДО.
tune-needs-number = { $key } — не отдельное число, подобрать его нельзя. Переберите значения через sweep; в списке чисел укажите номер элемента.
tune-target-form = Не удаётся разобрать --target { $text }. Пишите МЕТРИКА=ЗНАЧЕНИЕ, например any_loss=25% или survivors=3.5, с точкой, а не запятой.
tune-target-chance = { $metric } — это вероятность от 0 до 1, она не может быть { $value }. Для процентов добавьте знак: { $value }%.
tune-target-mean = { $metric } — это среднее, а не вероятность, и оно не может быть { $value }. { $fix }
tune-target-share = Если нужно { $value } от наибольшего значения, напишите { $metric }={ $meant }.
tune-target-number = Напишите число без знака процента.
tune-reached = Возьмите { $setting }. { $metric }: { $value } при цели { $target }.
tune-off-target = { $metric }: ни одно значение не даёт { $target }. Ближе всего { $setting }: выходит { $value }, отклонение { $miss }. Чтобы попасть точнее, измените ещё один ключ.
tune-out-of-reach = { $metric }: цель { $target } недостижима. Этот диапазон даёт от { $low } до { $high }, ближе всего { $setting }. Попробуйте диапазон шире или другой ключ.
tune-other = Цель достигается и между { $from } и { $to }.
tune-nearest = ← ближе всего
tune-target = Цель: { $target }
tune-title = Ближе всего к цели: { $setting }

# sensitivity

sensitivity-base = Если ничего не менять — { $metric }: { $value }.
sensitivity-book = Из чисел книги важнее всего { $key } ({ $shift }: { $effect }).
sensitivity-ruling = Из трактовок важнее всего { $key } ({ $shift }: { $effect }): с ней автору стоит определиться в первую очередь.
sensitivity-scenario = Из чисел сценария важнее всего { $key } ({ $shift }: { $effect }).
sensitivity-quiet = Проверено изменений: { $all }; из них заметно не повлияли на итог: { $count }.
sensitivity-unseen = Среди них мог остаться незамеченным эффект до { $size }; чтобы его увидеть, увеличьте --trials.
sensitivity-stopped = Изменения с малым эффектом ({ $count }) проверены на меньшем числе игр. С --trials игр у всех будет поровну.
sensitivity-readings = Трактовки без ключа изменить нельзя, а значить они могут не меньше. Их { $count }: смотрите `onslaught rules --system { $system }`.
sensitivity-title = Что сильнее всего влияет на метрику «{ $metric }»
sensitivity-axis = { $metric }: изменение

# advise

advise-before = Как в файле
advise-advice = Совет
advise-line = Строка { $number }, для всех
advise-otherwise = Иначе
advise-everyone = Все
advise-base-shared = играть по тактике "{ $tactic }"
advise-base-own = играть как в файле
advise-captures = При умелой игре выходит { $skilled }; совет даёт примерно { $percent }% этой прибавки.
advise-captures-all = При умелой игре выходит { $skilled }; совет даёт всю эту прибавку.
advise-skill-only = При умелой игре выходит { $skilled }.
advise-skill-no-better = При умелой игре выходит { $skilled }, то есть не лучше, чем по тактике из сценария.
advise-after = С советом
advise-gain = По метрике «{ $metric }» совет даёт { $gain }.
advise-none = По метрике «{ $metric }» тактики лучше, чем в сценарии, не нашлось. Возможно, поможет --budget побольше.
advise-nothing-tried = { $metric }: бюджета не хватило ни на одну пробу, так что о другой игре ничего не известно. Увеличьте --budget или --trials либо уберите их.
advise-useless = Эти действия умелая игра почти не выбирала, поэтому их не перебирали: { $actions }.
advise-dropped = С советом эти ваши строки ни разу не сработали, и в файл с советом они не вошли. Если измените партию или зоны, верните их: { $lines }.
advise-provenance = поиск: { $searched }; { $confirmed }
advise-title = Что даёт совет
compare-unseen = { $metric }: A и B совпали везде ({ $games }). Редкое отличие всё же возможно: { $difference }.
compare-identical = A и B — один и тот же сценарий, отличий быть не может. Измените B через --with или укажите второй файл.
vary-wide-step = Шаг в { $text } больше самого диапазона. Уменьшите его; если он в процентах, ему нужен свой знак %.

# options

options-title = { $title }: что делать в раунде { $round }
options-no-turns = В The Evergreen State ход задаёт сцена, так что выбирать не из чего. Шансы одного броска даёт `onslaught odds move --die d8`.
who-unknown = В партии нет персонажа `{ $name }`: { $fix }
options-cannot-act = { $name } в этом раунде не выбирает: мешает беспомощность или стрессовая реакция, либо персонажа ведёт другой.
options-best = { $name }: для партии лучше всего { $actions }.
options-best-tied = { $name }: для партии лучше всего { $actions }; разницы между ними не видно.
options-best-many = { $name }: для партии лучше всего { $actions } и ещё { $count }; разницы между ними не видно.
options-all-tied = { $name }: выбор в этом раунде на партию заметно не влияет.
options-conflict = Но себе выгоднее другое: с действием { $selfish } вместо { $loyal } шанс выжить выше ({ $gain }), зато партии хуже ({ $metric }: { $cost }).
options-premise = Меняется только этот ход. Остальные персонажи и все следующие раунды играются по тактике сценария. Действия, которые делят место, неразличимы.
options-success = «Успех» — шанс при попытке, с учётом последствий и Решимости (выборка: { $games }). Если к своему ходу действие невозможно, выбирает тактика.
options-seldom = Действия, которые доступны редко ({ $count }), показаны только в CSV.
options-stalling = Не дошедшие до цели здесь тоже считаются выжившими. Чтобы сравнить по числу спасшихся, добавьте --metric escaped.
options-skill = Умелая игра тренируется на сценарии один раз и после любого действия играет так, как научилась.
options-chart = Сколько партия теряет на каждом действии по сравнению с лучшим
column-action = Действие
column-place = Место
column-possible = Доступно
column-success = Успех
column-against-best = Разница с лучшим
race-best = лучшее
race-bar = { $gap }; свой шанс { $survival }
race-axis = { $metric }: разница с лучшим
race-provenance = на одних и тех же бросках, самое большее { $games } на вариант, серия бросков № { $seed }
race-stopped = Явно отставшие варианты разыграны меньшее число раз, поэтому их цифры грубее.

# campaign

campaign-games = Глава { $file } — для другой игры, чем первая. Все главы кампании должны быть для одной игры.
campaign-not-exact = Кампанию нельзя рассчитать точно. Вместо --exact укажите --trials или --precision.
campaign-verdict = До конца доходят в среднем { $mean } из { $size }. Шанс кого-то потерять — { $loss }, потерять всех — { $wipe }.
campaign-verdict-further = До конца доходят в среднем { $mean } из { $size }. Шанс потерять кого-то ещё — { $loss }, потерять всех — { $wipe }.
campaign-deadliest = Больше всего потерь здесь: { $place }, в среднем { $mean } за кампанию.
campaign-deadliest-two = Больше всего потерь, примерно поровну, здесь: { $first }; { $second }.
campaign-premise = Кто потерян или не дошёл до цели главы, выбывает из кампании; остальные идут дальше со своими ранами. Опасность главы оценивается для тех, кто до неё дошёл. Кто присоединяется позже, до того считается выжившим.
campaign-skill = Умелая игра тренировалась в каждой главе на тех партиях, что до неё доходят. Она играет ради текущей главы и ничего не бережёт для следующей.
campaign-unreached = Никто не дошёл
campaign-survival = Шанс остаться в кампании после каждой главы
campaign-after = После { $number }-й
campaign-places = Где модуль убивает чаще всего
campaign-place = { $place } (глава { $number })
campaign-no-place = не дошли до цели
campaign-arrivals = Среднее состояние дошедших до главы
campaign-axis = Сыграно глав
campaign-chart = Кто проходит каждую главу
column-chapter = Глава
column-chapter-risk = Шанс потери в главе
column-chapter-losses = Потерь в среднем
column-all-so-far = После неё живы все
column-rest-so-far = После неё живы все остальные
column-none-so-far = После неё нет никого
warn-namesakes = { $new } начинает с чистого листа как новый персонаж, а { $known } пропускает главу. Если это один человек, напишите имя одинаково.

# The games themselves

where-form = условие выглядит так: first_loss <= 3 and survival."Доктор Пак" == 1
where-unknown = `{ $name }` — не число, не метрика и не столбец games.csv
where-some = Все цифры и оценка относятся только к играм, где { $condition }: таких { $matched } из { $played }, то есть { $share }.
where-none = Ни в одной игре из { $played } не выполнилось условие { $condition }, так что считать не по чему. Его шанс — { $share }: ослабьте условие или увеличьте --trials.
where-few = Условию отвечает мало игр ({ $count }), поэтому цифры грубые. Увеличьте --trials.
where-first = Первая игра, отвечающая условию
spread-title = Чем кончаются игры для каждого персонажа
spread-escaped-in = В каком раунде доходит до цели
spread-health-physical = Остаток физического здоровья
spread-health-mental = Остаток ментального здоровья
spread-burden-wound = Раны к концу, в пересчёте на незначительные
spread-burden-emotion = Эмоции к концу, в пересчёте на незначительные
spread-never = Не доходит
spread-lost = Потеря
spread-key = Чем темнее, тем чаще.
spread-how = Доли игр (выборка: { $games }); прочерк — такого не случилось ни разу.

# verify and fit

status-holds = выполнена
status-misses = не выполнена
status-undecided = неясно
status-too-high = НЕТ: выше нужного
status-too-low = НЕТ: ниже нужного
column-target = Цель
column-wanted = Нужно
column-found = Вышло
column-verdict = Итог
column-now = Сейчас
column-fitted = Подобрано
verify-provenance = самое большее { $games } на цель, серия бросков № { $seed }
verify-all-hold = Все цели выполнены ({ $holds }).
verify-counts = Выполнены не все цели. Выполнено: { $holds }, не выполнено: { $misses }, неясно: { $undecided }.
verify-undecided = «Неясно» значит, что результат слишком близок к границе допуска. Увеличьте --trials или расширьте `within`.
verify-method = Каждая цель разыгрывается, лишь пока итог не станет ясен, поэтому часть цифр грубая. Итог ошибочен не чаще чем в 1 случае из 100.
verify-chart = Насколько каждая цель далека от нужного
verify-axis = От −1 до 1 — в пределах допуска; столбики обрезаны на { $longest }
verify-bar = { $found } при нужных { $band }: { $status }
fit-too-many-keys = fit подбирает не больше { $most } ключей. Начните с самых важных: их покажет `sensitivity`.
fit-overridden = Ключ { $key } не повлияет ни на одну цель: каждая задаёт его в своём `set`, а он применяется последним. Уберите ключ оттуда или из --vary.
fit-already = Нынешние значения выполняют все цели: менять ничего не нужно.
fit-found = Эти значения выполняют все цели. Изменено ключей: { $count }.
fit-unsure = Эти значения ближе всего. Явных промахов нет, но подтвердить удалось не все цели.
fit-nearest = Значений, которые выполняют все цели, не нашлось. Эти подходят ближе всего.
fit-conflict = Похоже, эти цели противоречат друг другу: { $names }. Расширьте допуск или добавьте ключ, который влияет только на одну из них.
fit-out-of-reach = Похоже, эта цель недостижима даже сама по себе или её допуск попал между двумя значениями: { $names }. Расширьте диапазоны или допуск либо добавьте ключ.
fit-changed = ← изменено
fit-use = Чтобы считать с этими значениями, добавьте: { $flags }
fit-use-for = Для сценариев { $system } добавьте: { $flags }
fit-given-up = Ради этого пришлось пожертвовать и другими целями. Измените или уберите названное и повторите подбор.
fit-method = Поиск перебрал не все сочетания (сыграно: { $games }). Цифры в таблице получены на новых бросках.
fit-rule-differs = В сценариях различаются остальные числа ключа { $key }. В файл правил попали числа первого, так что остальные сценарии он изменит.
fit-file = Правила, подобранные Onslaught, для --rules.
fit-file-nearest = Ближайшие правила, какие нашёл Onslaught, для --rules. Они выполняют НЕ все цели.

# builds

builds-title = { $title }: { $name }, варианты характеристик
builds-takes-dice = В The Evergreen State параметры — это кубики: укажите --dice d6,d8,d10, а не --points или --range.
builds-takes-points = В «Тэджонском блюзе» характеристики — это числа: укажите --points 3 --range=-1..2, а не --dice.
builds-few-dice = В --dice нужно по кубику на каждый из трёх параметров, например d6,d8,d10.
builds-no-spread = Никакие три характеристики из --range не дают в сумме --points. Измените одно из двух.
builds-best = Для партии лучше всего: { $best }.
builds-best-tied = Для партии лучше всего: { $best }. Неотличимых от него вариантов: { $count }.
builds-all-tied = На партию выбор варианта заметно не влияет.
builds-safest = { $name } чаще всего выживает с другим вариантом — { $build }: { $chance }.
builds-as-written = Вариант из файла уступает лучшему ({ $metric }: { $gap }).
builds-premise = Меняются только характеристики; аспекты, черты и привычки остаются. Варианты, которые делят место, неразличимы.
builds-written = как в файле
builds-dominated = хуже во всём
builds-dominated-means = «Хуже во всём» — есть другой вариант, который заметно лучше и для персонажа, и для партии.
builds-left-out = Вариантов, которых сценарий не допускает (например, в нём указано больше здоровья, чем они дают): { $count }.
builds-chart = Сколько партия теряет на каждом варианте по сравнению с лучшим
