# homework 3
FACTOR = 2.2046

def main():
    print("Lab 3 - Weights (1 kg = 2.2046 lbs)")
    print()
    print("kilograms | pounds")
    print("=" * 20)
    for x in range(5, 61, 5):
        print(f"{x:<10}| {x*FACTOR:.2f}")

main()
