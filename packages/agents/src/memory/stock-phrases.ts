const lines = (text: string): readonly string[] => text.trim().split(/\s*\n\s*/);

/** What the scripted voice says around the facts. No line tells anything lasting of the speaker. */
export const PHRASES = {
  helloAgain: lines(`
    Hello again.
    Hi, it's me again.
    Back again.
    Hey, got a minute?
    Me again!
    Hi, hope you're well.
    Hello, here I am again.
    Hey there.`),
  deflect: lines(`
    I'll come back to that.
    Let's leave that aside.
    Hard to say.
    Hmm, pass.
    Good question.
    I'd have to think about that.
    Not sure, honestly.
    Ask me another time.
    Who knows?
    No idea, really.
    That's a tricky one.
    I couldn't tell you.
    Let me mull that over.
    Oh, where to start?
    That's a long story.
    You've stumped me there.
    It depends on the day.
    Nothing springs to mind.
    Ha, don't get me started.
    I'll dodge that one.
    Your guess is as good as mine.
    I hadn't thought about it.
    Tough one to answer.
    Maybe, maybe not.
    I can't put it into words.
    Let me park that.
    Oh, I don't know.
    That would take a while to explain.
    I'm drawing a blank.
    Fair question, and I have no answer.
    I go back and forth on that.
    Hold that thought.`),
  again: lines(`
    It came up again today.
    I know I've said this before.
    Just a reminder.
    Stop me if you've heard this.
    I may have mentioned this.
    You probably know this already.
    At the risk of repeating myself, here goes.
    This is old news, I know.
    Somebody asked me about this earlier.
    This popped into my head again.
    In case it got lost, here it is again.
    I think I told you this.
    This won't surprise you.
    Forgive the repeat.
    I keep coming back to this.
    Here's one you've heard.
    It bears repeating.
    I was explaining this to someone just now.
    You'll remember this one.
    For the record, once more.`),
  smallTalk: lines(`
    The week is going by quickly.
    The weather keeps changing its mind.
    Not much to report at the moment.
    It has been a fairly ordinary day so far.
    Why does the other queue always go faster?
    Any tips for falling asleep sooner?
    What's a good way to use up stale bread?
    The washing-up is staring at me, and I'm staring back.
    How often should a fern be watered?
    Got a riddle for me?
    Where do all the odd socks end up?
    Someone outside has been reversing a van for ten minutes.
    What's a polite way to turn down an invitation?
    I walked into the kitchen just now and had no idea why.
    Is it worth ironing pillowcases?
    That cupboard won't sort itself out, sadly.
    Tell me something surprising about octopuses.
    Why do phone batteries give up at the worst moment?
    It can't decide whether to rain out there.
    How long do leftovers keep in the fridge?
    There's a tune stuck in my head, and I can't place it.
    What makes the sky go orange at dusk?
    A pigeon on the sill is giving me a very hard look.
    Do you know a trick for opening a stuck jar?
    Honestly, who designs these self-service tills?
    Is there a right way to fold a fitted sheet?
    The inbox has got out of hand again.
    Why is yawning so catching?
    Somebody nearby is drilling, and has been for ages.
    What would you do with a free afternoon?
    I just spent ten minutes looking for my keys.
    Can you explain tides in two sentences?
    Everything seems to need a password.
    What gets a stain out of a tablecloth?
    The light is lovely out there just now.
    Know any really terrible jokes?
    How do cables tie themselves in knots?
    That was a long time to be on hold.
    Is it true that goldfish have short memories?
    The to-do list is longer than when I started.
    What's the quickest way to tidy a room?
    A stranger just wished a parking meter good luck.
    Why do onions make people cry?
    I nearly put salt in the sugar bowl.
    How does anyone keep a desk clear?
    The wind has had the bins over again.
    Which is better, a list on paper or on a screen?
    It's oddly quiet around here.
    Why does toast land the wrong way up?
    Prices in the shops are getting silly.
    Give me a word that deserves more use.
    There's a fly in here that refuses to find the window.
    How do you stop a door from squeaking?
    The printer is sulking again.
    Why are Mondays so much longer than Saturdays?
    I had the strangest dream, and it's already fading.
    Is there any cure for hiccups that works?
    The pavement outside is being dug up yet again.
    What's the point of the little pocket on jeans?
    Some days the kettle takes for ever.`),
  goodbye: lines(`
    I have to go now. Goodbye!
    Thanks for the chat. Bye for now!
    That's all from me. Bye!
    Right, I'd better get on, so goodbye for now.
    Time I was off, bye!
    Good talking to you, and see you later!
    I'll leave it there, bye for now.
    Must dash, goodbye!`),
};
