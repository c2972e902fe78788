import random
taunts = ["Hehehe.", "The wizard yawns.", "Is that your best?"]
magic = random.choice(range(1, 31))
gold = 12
print("A wizard blocks the road. Name his number (1 to 30) or lose your gold!")
while True:
    n = int(input("Speak, traveler: "))
    if n not in range(1, 31):
        print("That number is out of range, traveler.")
        continue
    if n == magic:
        print("Correct! You walk on with %d gold." % gold)
        break
    if n < magic:
        print("Too low!", random.choice(taunts))
        gold -= min(gold, 2)
    else:
        print("Too high!", random.choice(taunts))
        gold -= min(gold, 3)
    print("Gold: %d [%s]" % (gold, "$" * gold))
    if gold == 0:
        print("No gold left. The wizard whispers: it was %d." % magic)
        break
