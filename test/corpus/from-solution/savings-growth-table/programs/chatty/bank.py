def dollars(x):
    return "$" + format(x, ",.2f")

def main():
    print("$$$$$$$$$$$$$$$$$$$$$$$$$$$$")
    print("  Welcome to Piggy Bank!!")
    print("$$$$$$$$$$$$$$$$$$$$$$$$$$$$")
    start = float(input("How much money are you putting in? $"))
    percent = float(input("What intrest rate do you get? (ex. 5 for 5%)\n"))
    years = int(input("How long will you leave it, in years?\n"))
    print("Great! Lets watch", dollars(start), "grow at", percent, "% for", years, "year(s)...")
    now = start
    for year in range(1, years + 1):
        earned = now * percent / 100
        now += earned
        print()
        print("~~ Year", year, "~~")
        print("You earned", dollars(earned), "this year.")
        print("That brings you to " + dollars(now) + "!")
    print()
    print("In the end you have " + dollars(now) + ", and " + dollars(now - start) + " of that is intrest.")
    print("Dont spend it all at once!")

main()
