### Why something was not allowed. The keys reach programs as `why`, so they never change.

name-empty = لا يمكن ترك الاسم فارغًا.
name-has-controls = في الاسم «{ $name }» محرف تحكم غير مرئي.
name-reserved = «{ $name }» اسم إحدى بطاقات الوسط. يُرجى اختيار غيره.
name-repeated = هناك لاعبان باسم «{ $name }».
name-too-long = أقصى طول للاسم { $most ->
        [zero] { $most } حرف
        [one] حرف واحد
        [two] حرفان
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }.
name-taken = الاسم { $name } مأخوذ على هذه الطاولة.
unknown-player = لا لاعب باسم «{ $name }».{ $hint } اللاعبون هم: { $known }.

player-count = عدد اللاعبين في هذه اللعبة من { $least } إلى { $most }، لا { $count }.
did-you-mean = {" "}هل المقصود { $nearest }؟
in-other-game = {" "}هذا من اللعبة الأخرى: { $game }.
unknown-card = لا بطاقة باسم «{ $card }».{ $hint } البطاقات هي: { $known }.
repeated-card = لا تقبل التشكيلة إلا نسخة واحدة من { $card }، وفي هذه { $count }.
deck-size = عدد اللاعبين { $players }، فالمطلوب { $needed ->
        [zero] { $needed } بطاقة
        [one] بطاقة واحدة
        [two] بطاقتان
        [few] { $needed } بطاقات
        [many] { $needed } بطاقة
       *[other] { $needed } بطاقة
    }، وفي التشكيلة { $count }.
deck-all-wolves = كل البطاقات في صف الذئاب، فلا مجال للّعب.
unknown-deck = لا تشكيلة باسم «{ $name }».{ $hint }
two-decks = اذكروا بطاقات التشكيلة أو اسمها، لا الاثنين معًا.
deck-not-for-table = هذه التشكيلة لعدد لاعبين من { $least } إلى { $most }، وعددكم { $count }. اختاروا غيرها أو غيّروا بطاقاتها.
center-size = يجب أن يكون في الوسط { $needed ->
        [zero] { $needed } بطاقة
        [one] بطاقة واحدة
        [two] بطاقتان
        [few] { $needed } بطاقات
        [many] { $needed } بطاقة
       *[other] { $needed } بطاقة
    }، لا { $count }.
unknown-game = لا لعبة باسم «{ $game }».{ $hint } الألعاب هي: { $known }.
unknown-option = لا خيار باسم «{ $option }».{ $hint } الخيارات هي: { $known }.
bad-option-value = الخيار { $option } يقبل { $known }، لا { $value }.

game-over = انتهت المباراة.
nothing-to-do = لا اختيار أمام { $player } الآن.
must-act = المطلوب من { $player } هو { $verbs }، ولم يحدث ذلك.
wrong-verb = ليس بإمكان { $player } تنفيذ «{ $does }» الآن. المتاح فقط: { $verbs }.{ $hint }
repeated-target = في اختيار { $player } هدف مكرر للفعل «{ $does }».
wrong-targets = ليس بإمكان { $player } تنفيذ «{ $does }» { $count ->
        [0] بلا هدف
        [one] على الهدف { $given }
        [two] على الهدفين { $given }
       *[other] على الأهداف { $given }
    }. المطلوب: { $allowed }.
allowed-targets = { $count ->
        [0] بلا هدف
       *[other] { $count } من بين { $among }
    }

wolf-count = عدد اللاعبين { $players }، فعدد الذئاب المطلوب من 1 إلى { $most }، وفي التشكيلة { $count }.
side-count = عدد اللاعبين { $players }، وفريق الذئاب يجب أن يقل عن نصفهم: { $most } على الأكثر، وفي التشكيلة { $count }.
card-needed = التشكيلة التي فيها { $card } تحتاج إلى { $needed } أيضًا.
cannot-proclaim = بطاقة { $player } لا تُكشف، فهذا للعمدة وحده.
not-holding = هذا لمن بيده الهاتف فقط.
has-proclaimed = سبق كشف بطاقة { $player }.
is-dead = انتهى دور { $player } بالموت أو بالطرد.
no-vow = بطاقة { $player } ليست السكّير ولا ألفا، فلا عهد هنا ليُنقض.
not-aloud = لا يُسجَّل نقض العهد يدويًا إلا في يوم لُعب بصوت مسموع.
other-game = ليس في هذه اللعبة شيء كهذا.
dead-are-silent = لا كلام للموتى ما دامت عودة أحدهم ممكنة.
no-gesture = لا إشارة باسم «{ $gesture }». الإشارات هي: { $known }.
night-only = لا يمكن فعل ذلك إلا ليلًا.
gestures-by-day = الإشارات للنهار فقط.
remarks-by-day = السؤال والاتهام والتزكية للنهار فقط.
name-another = اذكر لاعبًا آخر.
no-accusation = لم تتّهم أحدًا اليوم.
no-reading = لم يعد تصحيح هذه الرسالة ممكنًا. قل ما قصدته بدلًا من ذلك.
moderator-only = هذا للحَكَم وحده.
moderator-stays = رأى الحَكَم كل البطاقات، فيبقى في مقعده حتى نهاية المباراة.
moderator-between-games = لا يبدأ حَكَم جديد إلا مع مباراة جديدة. أما البرنامج فيمكنه تولي التحكيم الآن.
seen-the-notebook = لا يجوز لأحد أن يحمل بطاقة ويرى دفتر الحَكَم في المباراة نفسها.
needs-moderator = { $count ->
        [one] لا هاتف
       *[other] لا هواتف
    } مع { $names }، وهذا لا يصلح إلا عند اللعب بهاتف واحد يدور عليكم، أو في اللعبة الكلاسيكية مع حَكَم بشري.
one-phone-talk = هذه المباراة بهاتف واحد، فتكلموا بصوت مسموع.
speaks-for-another = لا يمكنك الكلام باسم هذا اللاعب.
no-device = لم يعد ذلك الجهاز على هذه الطاولة.
nobody-has-a-phone = لا هاتف مع أي لاعب، فلن يستطيع البرنامج سؤال أحد.
no-phone = لا هاتف مع { $name } هنا.
cards-for-everyone = المطلوب بطاقة واحدة لكل لاعب، ولا بطاقة لغير اللاعبين.
nothing-to-undo = لا نداء سابق للرجوع إليه.
not-introductions = انتهى التعارف.

no-table-yet = لم يفتح أحد طاولة بعد.
no-game = لم تكتمل على هذه الطاولة مباراة بالرقم { $number }.
room-locked = أقفل المضيف هذه الطاولة. يمكنك طلب فتحها منه.
room-full = الطاولة ممتلئة: سعتها القصوى { $most ->
        [zero] { $most } شخص
        [one] شخص واحد
        [two] شخصان
        [few] { $most } أشخاص
        [many] { $most } شخصًا
       *[other] { $most } شخص
    }.
no-such-seat = لا أحد على هذه الطاولة باسم «{ $name }».
no-takeover = لم يعد ذلك الطلب قائمًا.
too-many-takeovers = لدى المضيف عدة طلبات تنتظر الرد. يُرجى المحاولة بعد قليل.
bad-handoff = هذا الرمز مستخدَم أو منتهي الصلاحية. يُرجى طلب رمز جديد.
not-seated = هذا لمن له مقعد على الطاولة فقط.
not-playing = هذه المباراة للمشاهدة فقط، وليست لك فيها بطاقة.
host-only = هذا للمضيف وحده.
lobby-only = لا يمكن تغيير ذلك إلا في الردهة، بين المباريات.
game-running = هناك مباراة جارية. أكملوها أو ألغوها أولًا.
no-game-running = لا مباراة جارية الآن.
still-playing = مع { $name } بطاقة في هذه المباراة. أكملوها أو ألغوها أولًا.
last-one-here = لا أحد هنا غيرك ليتسلّم الطاولة.
remove-host = لا يمكن إبعاد المضيف. يجب تسليم الاستضافة لغيره أولًا.
not-at-night = لا بد من تأجيل ذلك إلى الصباح.
day-only = لا تُحرَّك العلامات إلا نهارًا.
no-token = لا علامة بالرقم { $token }.
no-place = لا مكان على الطاولة باسم «{ $place }».
bad-order = يجب أن يذكر ترتيب الجلوس كل من على الطاولة، مرة واحدة فقط.
prompt-closed = فات الأوان: أُغلق ذلك السؤال.
step-passed = تجاوزت المباراة هذه الخطوة.
no-timer = لا مؤقت لتغييره الآن.
chat-empty = لا شيء لإرساله.
chat-too-long = أقصى طول للرسالة { $most ->
        [zero] { $most } حرف
        [one] حرف واحد
        [two] حرفان
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }.
bad-settings = هذه الإعدادات غير صالحة: { $cause }.
unknown-language = لا لغة باسم «{ $language }». اللغات هي: { $known }.
night-times = لا يمكن أن تزيد أقصر مدة لليل ({ $least } ث) على أطول مدة له ({ $most } ث).

malformed = هذه الرسالة غير صالحة: { $cause }.
too-large = هذا الطلب كبير جدًا: الحد الأقصى { $most ->
        [zero] { $most } بايت
        [one] بايت واحد
        [two] بايتان
        [few] { $most } بايتات
        [many] { $most } بايتًا
       *[other] { $most } بايت
    }.
hello-first = يجب أن تكون الرسالة الأولى hello ومعها رمز وصول.
id-reused = سبق استخدام المعرّف «{ $id }» لأمر آخر.
not-saved = تعذّر الحفظ على الخادم. يُرجى إعادة المحاولة. ({ $cause })
room-unreadable = لا يستطيع الخادم قراءة هذه الطاولة من مخزنه. ({ $cause })
server-fault = حدث خلل في الخادم، ولم يتغير شيء.
no-page = لا شيء في هذا العنوان.
wrong-method = هذا العنوان لا يقبل هذا النوع من الطلبات.

too-deep = التداخل عميق جدًا: الحد الأقصى { $most ->
        [zero] { $most } مستوى
        [one] مستوى واحد
        [two] مستويان
        [few] { $most } مستويات
        [many] { $most } مستوى
       *[other] { $most } مستوى
    }.
too-fast = رسائل كثيرة جدًا. يُرجى الانتظار قليلًا ثم إعادة المحاولة.
too-many-guesses = وصلت من شبكتك رموز خاطئة كثيرة. يُرجى الانتظار دقيقة ثم إعادة المحاولة.
too-many-new-rooms = فُتحت من شبكتك طاولات كثيرة. يُرجى الانتظار دقيقة ثم إعادة المحاولة.
too-many-rooms = بلغ هذا الخادم حده الأقصى من الطاولات. يُرجى مراجعة من يديره.
too-many-silent = اتصالات كثيرة من شبكتك لم ترسل hello.
no-hello = لم يرسل الاتصال hello في الوقت المحدد.
too-many-watchers = الشاشات التي تتابع هذه الطاولة أكثر من المسموح.
server-full = بلغ هذا الخادم حده الأقصى من الاتصالات. يُرجى المحاولة لاحقًا.
room-worn-out = بلغت هذه الطاولة حدها الأقصى من الحركات. افتحوا طاولة جديدة.
wrong-origin = جاء هذا الطلب من صفحة في موقع آخر.
store-unreachable = لا يستطيع الخادم الوصول إلى قاعدة بياناته الآن. يُرجى إعادة المحاولة.
name-lookalike = هذا الاسم شديد الشبه باسم موجود هنا: { $name }.
shot-first = هذا مؤجل حتى تُحسم طلقة { $player }.
no-shot = لا طلقة لدى { $player } هنا.
no-center-wolf = مع { $card } توضع بطاقة ذئب إضافية في center-4. تُذكر في الآخر، لكن الأخيرة هنا { $last }.
unknown-artifact = لا توجد تحفة باسم «{ $artifact }».{ $hint } التحف هي { $known }.
repeated-artifact = لا توجد إلا تحفة واحدة من { $artifact }.
