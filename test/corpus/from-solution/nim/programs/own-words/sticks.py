import random

print("*** THE STICK GAME ***")
print("Don't get stuck with the last one!")
left = random.randint(12, 18)
turn = "human"
while left > 0:
    print()
    print("| " * left)
    print("There are", left, "stick(s) on the table")
    if turn == "human":
        n = int(input("Pick up how many? "))
        while n not in (1, 2, 3) or n > left:
            print("Sorry, that's not allowed")
            n = int(input("Pick up how many? "))
        print("You picked up", n)
        turn = "cpu"
    else:
        n = random.randint(1, min(3, left))
        print("The computer picked up", n)
        turn = "human"
    left -= n

if turn == "human":
    print("The computer got the last stick, so you won!")
else:
    print("You got the last stick, so the computer won.")
print("Thanks for playing")
