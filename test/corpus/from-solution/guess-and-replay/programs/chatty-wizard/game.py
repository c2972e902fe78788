# guessing game homework
from random import randrange

print("*" * 36)
print("*     THE MIND READING WIZARD      *")
print("*" * 36)
print("I hide a number and you try to find it.")
print("Dont worry, I will give you hints along the way!")
results = []
playing = True
while playing:
    magic = randrange(1, 101)
    print()
    print("Abracadabra... ok I have one between 1 and 100.")
    tries = 1
    g = int(input("What do you think it is? "))
    while g != magic:
        if g < magic:
            print(f"Nope, {g} is too small.")
        else:
            print(f"Nope, {g} is too big.")
        if magic - 5 <= g <= magic + 5:
            print("Ooh but your getting really warm...")
        g = int(input("Have another go: "))
        tries += 1
    print(f"WOW you got it!! My number was {magic}.")
    print(f"That took you {tries} tries.")
    results.append(tries)
    playing = input("Do you dare challenge me again? [y/n] ").lower().startswith("y")
print()
print(f"We played {len(results)} game(s) and your best one took {min(results)} tries.")
print("Farewell traveler!")
