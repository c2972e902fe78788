import random
print("You borrowed a camel and the bandits want it back!")
print("Survive 100 miles of sand to get away.")
miles = 0
thirst = 0
tired = 0
bandits = -20
canteen = 3
done = False
while not done:
    print()
    print("A. Sip from the canteen.")
    print("B. Go at a steady pace.")
    print("C. Go as fast as you can.")
    print("D. Make camp.")
    print("E. See how you're doing.")
    print("Q. Give up.")
    c = input("What will you do? ").upper()
    if c == "Q":
        done = True
    elif c == "E":
        print("Distance so far:", miles)
        print("Drinks in canteen:", canteen)
        print("Bandits are", miles - bandits, "miles back")
    elif c == "A":
        if canteen > 0:
            canteen -= 1
            thirst = 0
            print("Ahh, refreshing.")
        else:
            print("No water left!")
    elif c == "D":
        tired = 0
        print("Your camel is happy and rested.")
    elif c == "B":
        d = random.randrange(5, 13)
        miles += d
        thirst += 1
        tired += 1
        print("You traveled", d, "miles")
    elif c == "C":
        d = random.randrange(10, 21)
        miles += d
        thirst += 1
        tired += random.randrange(1, 4)
        print("You traveled", d, "miles")
    if c in ("B", "C", "D"):
        bandits += random.randrange(7, 15)
        done = True
        if miles >= 100:
            print("You made it across! YOU WON")
        elif thirst > 5:
            print("You ran dry and died of thirst :(")
        elif tired > 7:
            print("The camel fell over from exaustion.")
        elif bandits >= miles:
            print("You got captured by the bandits!")
        else:
            done = False
            if thirst > 3:
                print("Your getting thirsty.")
