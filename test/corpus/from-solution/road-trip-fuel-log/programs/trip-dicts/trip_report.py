"""
Trip report
Week 7 - lists and functions
"""

def get_legs():
    while True:
        n = int(input("Legs in your trip: "))
        if 1 <= n <= 6:
            return n
        print(f"Sorry, {n} wont work. Please try again.")

def get_gallons():
    while True:
        g = float(input("   Fuel (gal): "))
        if g > 0:
            return g
        print("   Fuel needs to be greater than 0!")

def rate(mpg):
    if mpg < 20: return "Poor"
    if mpg < 30: return "Fair"
    return "Good"

def main():
    n = get_legs()
    price = float(input("Cost of one gallon: "))
    trip = []
    for num in range(1, n + 1):
        print(f"Leg {num} of {n}")
        d = int(input("   Distance (mi): "))
        g = get_gallons()
        trip.append({"num": num, "d": d, "g": g, "mpg": d / g, "cost": g * price})

    dist = sum(t["d"] for t in trip)
    fuel = sum(t["g"] for t in trip)
    best = max(trip, key=lambda t: t["mpg"])

    print("\n~~~ SUMMARY ~~~")
    print(f"Most efficent leg : #{best['num']} ({best['mpg']:.1f} mpg)")
    print(f"Whole trip MPG    : {dist / fuel:.1f}")
    print(f"Distance          : {dist:,} mi")
    print(f"Fuel              : {fuel:.2f} gal")
    print(f"Money spent       : ${fuel * price:,.2f}")
    print("\n~~~ DETAILS ~~~")
    print("| # | Distance |  Fuel |   MPG |    Cost | Rating |")
    for t in trip:
        print(f"| {t['num']} | {t['d']:>8} | {t['g']:>5.2f} | {t['mpg']:>5.1f} | ${t['cost']:>6.2f} | {rate(t['mpg']):<6} |")

if __name__ == "__main__":
    main()
