import random

total = 0
playing = True
print("Lets roll some dice")
while playing:
    n = int(input("How many dice do you want? "))
    while n < 1 or n > 6:
        print("That has to be 1 to 6")
        n = int(input("How many dice do you want? "))
    for i in range(n):
        roll = random.randint(1, 6)
        print("You rolled a", roll)
        total = total + roll
    print("The total of this roll is", total)
    playing = input("Roll again? y/n ") == "y"
print("Goodbye")
