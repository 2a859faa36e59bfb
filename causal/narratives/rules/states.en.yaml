# The first rule that fits decides. An event that none fits is an event.

- id: en-feeling-word
  aspect: feeling
  lemmas: &feelings
    [afraid, alarm, alarmed, amazed, amused, anger, angry, annoyed, anxiety, anxious, ashamed, bored,
     concern, concerned, confused, crave, curiosity, curious, delight, delighted, depressed, desire,
     despair, desperate, devastated, disappoint, disappointed, disappointment, disgust, disgusted,
     dislike, dismay, dismayed, distrust, dread, eager, ecstatic, elated, embarrass, embarrassed,
     enjoy, envy, excite, excited, excitement, fear, fearful, frighten, frightened, frustrate,
     frustrated, frustration, furious, fury, glad, grateful, greed, grief, guilty, happiness, happy,
     hate, hatred, heartbroken, hope, horrified, hunger, hungry, jealous, jealousy, joy, like,
     lonely, love, mad, miserable, nervous, outrage, outraged, overjoyed, panic, pleased, pride,
     proud, rage, regret, relieved, resent, resentment, sad, sadness, satisfied, scare, scared,
     shame, shocked, sorry, surprised, terrified, thankful, thirsty, thrilled, tired, unhappy,
     upset, want, wish, worried, worry]
  examples: [The farmers feared a drought., Mina wanted a bicycle.]
  counterexamples: [The farmers planted barley.]

- id: en-feeling-complement
  aspect: feeling
  lemmas: [be, become, feel, get, grow, seem, remain]
  complements: *feelings
  examples: [The tenants were furious., Mina felt proud.]
  counterexamples: [The river was shallow.]

- id: en-being-somewhere
  aspect: place
  lemmas: [be, live, stay, remain, stand, sit, lie, wait]
  roles: {who: [subject], where: [place]}
  examples: [The inspector was in Leeds.]
  counterexamples: [The inspector flew to Leeds.]

- id: en-having
  aspect: possession
  lemmas: [have, own, possess, lack]
  roles: {who: [subject], what: [patient]}
  idioms: [accident, attack, baby, breakfast, crash, dinner, fight, fun, lunch, meeting, party,
           seizure, stroke, time]
  examples: [The caretaker had a key.]
  counterexamples: [The caretaker had an accident.]

- id: en-being-so
  aspect: attribute
  lemmas: [be, become, seem, remain, look, feel]
  roles: {who: [subject]}
  examples: [The bridge was weak., The water became undrinkable.]
  counterexamples: [The bridge collapsed., There was an explosion.]
