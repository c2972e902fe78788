def label(n, unit):
    if n == 1:
        return "1 " + unit
    return str(n) + " " + unit + "s"

def main():
    print("Welcome to the time machine!!")
    print("Did you know there are 86,400 seconds in 1 day?")
    print()
    total = int(input("Give me any number of seconds and I'll break it down: "))
    m, s = divmod(total, 60)
    h, m = divmod(m, 60)
    d, h = divmod(h, 24)
    print()
    print(f"Okay, {total:,} seconds works out to {label(d, 'day')}, {label(h, 'hour')}, {label(m, 'minute')}, and {label(s, 'second')}.")
    if d >= 7:
        print("Wow thats a long time!")
    print("Thanks for using my program")

main()
