from random import randrange
def main():
    target = randrange(50) + 1
    points = 70
    print("You start with 70 points, each miss costs 10")
    while points > 0:
        t = input("Enter a guess\n").strip()
        if not t.isdigit():
            print("numbers please")
            continue
        if int(t) == target:
            print("Well done! Final score", points)
            return
        points -= 10
        print("Too High!" if int(t) > target else "Too Low!", "Points:", points)
    print("No guesses left. The secret was", target)
main()
