def ask(num):
    while True:
        try:
            s = int(input("Okay, tell me score number " + str(num) + " of 5: "))
        except ValueError:
            print("Numbers only please")
            continue
        if s in range(0, 101):
            print("Got it, thanks!")
            return s
        print("Oops! That isn't a valid score. Give it another shot.")

def main():
    print("~" * 36)
    print("  Welcome to the Grade-O-Matic 3000")
    print("~" * 36)
    print("Everybody has a bad day so your lowest test won't count!\n")
    scores = [ask(i + 1) for i in range(5)]
    average = (sum(scores) - min(scores)) / 4
    print("\nCrunching the numbers...")
    print("Your best score was", max(scores))
    print("Your lowest score was", min(scores), "and it has been dropped")
    print("That leaves you with an average of %.2f" % average)
    if average >= 90:
        print("You earned an A. Amazing!")
    elif average >= 80:
        print("You earned a B. Nice job!")
    elif average >= 70:
        print("You earned a C. Not bad.")
    elif average >= 60:
        print("You earned a D. Study more.")
    else:
        print("You earned an F. Go to office hours.")
    print("Goodbye!")

main()
