import random

print("Odd or Even")
again = "y"
while again == "y":
    you = 0
    computer = 0
    rounds = int(input("How many rounds? "))
    for r in range(1, rounds + 1):
        print("Round", r)
        call = input("Your call (odd/even): ")
        fingers = int(input("How many fingers (0-5)? "))
        while fingers < 0 or fingers > 5:
            print("That is not from 0 to 5.")
            fingers = int(input("How many fingers (0-5)? "))
        shown = random.randint(0, 5)
        total = fingers + shown
        if total % 2 == 0:
            kind = "even"
        else:
            kind = "odd"
        print(f"Computer shows {shown}.")
        print(f"The total is {total}, which is {kind}.")
        if call == kind:
            print("You win the round.")
            you += 1
        else:
            print("Computer wins the round.")
            computer += 1
        print(f"Score: you {you}, computer {computer}")
    if you > computer:
        print("You win the match!")
    elif computer > you:
        print("Computer wins the match!")
    else:
        print("The match is a tie.")
    again = input("Play again? (y/n): ")
print("Thanks for playing!")
