from random import choice
english = "DOG CAT HOUSE BOOK WATER MILK SUN MOON TABLE CHEESE".split()
spanish = "PERRO GATO CASA LIBRO AGUA LECHE SOL LUNA MESA QUESO".split()
asked = []
oops = []
print("type the spanish for each word")
while len(asked) < 5:
    w = choice(english)
    if w in asked:
        continue
    asked.append(w)
    want = spanish[english.index(w)]
    if input(w + " -> ").upper() == want:
        print(choice(["Right!", "Right, nice one!", "Right, keep going!"]))
    else:
        print("X  it was", want)
        oops.append(w)
print("quiz over, score =", 5 - len(oops), "/ 5")
if len(oops) == 0:
    print("no mistakes")
else:
    print("mistakes:")
    for w in oops:
        print(w)
