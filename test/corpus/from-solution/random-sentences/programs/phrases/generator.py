import random
articles = ("a","the","some","one")
nouns = ("boy","car","dog","girl","town")
verbs = ("ran","walked","jumped","drove")
preps = ("over","under","to","from")
def nounPhrase(n): return random.choice(articles) + " " + n
def sentence():
    n1 = random.choice(nouns)
    n2 = random.choice([n for n in nouns if n != n1])
    s = nounPhrase(n1) + " " + random.choice(verbs) + " " + random.choice(preps) + " " + nounPhrase(n2)
    return s[0].upper() + s[1:] + "."
print("*** Silly Story Maker ***")
num = int(input("Enter the number of sentances: "))
while num not in range(1,7):
    print("I can only do 1-6")
    num = int(input("Enter the number of sentances: "))
story = [sentence() for i in range(num)]
print("\nOnce upon a time...")
for i, s in enumerate(story): print(str(i+1) + ")", s)
print("THE END\n")
print("The dog was in", len([s for s in story if "dog" in s]), "of them")
