from random import choice
def show(n):
    print("+---+\n| " + str(n) + " |\n+---+")
results = []
while len(results) < 3:
    print("TURN #" + str(len(results) + 1))
    left = [1, 2, 3, 4, 5, 6]
    pot = 0
    ans = "r"
    while ans == "r":
        n = choice([1, 2, 3, 4, 5, 6])
        show(n)
        if n in left:
            left.remove(n)
            pot += n
            ans = input("Pot = " + str(pot) + ". Roll or bank? ").lower()
        else:
            print("Thats a repeat. Bye bye pot")
            pot = 0
            ans = ""
    results.append(pot)
    print("Score = " + str(sum(results)))
print("Your turns were", results)
if sum(results) >= 15:
    print("You Win")
else:
    print("You Lose")
