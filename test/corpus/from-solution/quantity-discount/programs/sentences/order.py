def percent_off(n):
    for least, pct in [(50, 30), (20, 20), (10, 10)]:
        if n >= least:
            return pct
    return 0

each = float(input("What does one cost?\n"))
n = int(input("And how many do you want?\n"))
full = each * n
less = round(full * percent_off(n) / 100, 2)
tax = round((full - less) * 7 / 100, 2)
print("Your items come to", format(full, ".2f"), "dollars and your discount is", format(less, ".2f"), "dollars.")
print("With", format(tax, ".2f"), "dollars of tax, you pay", format(full - less + tax, ".2f"), "dollars.")
