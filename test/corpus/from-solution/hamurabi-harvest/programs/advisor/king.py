import random
store = 600
folk = 20
year = 0
print("O great Hamurabi, your four-year reign begins!")
while year < 4 and folk > 0:
    year += 1
    print("\n~~~ Year", year, "~~~")
    print("We have", store, "bushels and", folk, "subjects.")
    print("(Feeding everyone takes", folk * 10, "bushels.)")
    spent = []
    for question in ("How much shall we eat? ", "How much shall we sow? "):
        n = int(input(question))
        while n > store:
            print("Think again, sire, we lack the grain.")
            n = int(input(question))
        store -= n
        spent.append(n)
    crop = random.choice([1, 2, 3, 4, 5])
    store += crop * spent[1]
    print("Each bushel gave", crop, "so we reaped", crop * spent[1])
    if random.random() < 0.25:
        lost = store // 10
        store -= lost
        print("Alas! Rats devoured", lost, "bushels.")
    else:
        print("The granary stayed safe this year.")
    hungry = max(0, folk - spent[0] // 10)
    if hungry:
        folk -= hungry
        print("Hunger took", hungry, "of your subjects.")
    else:
        guests = random.randrange(1, 4)
        folk += guests
        print(guests, "settlers came to the village.")
if folk == 0:
    print("The village is deserted.")
print("Your reign ends with", folk, "subjects and", store, "bushels.")
