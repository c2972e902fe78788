import math

def calculate_charges(h):
    if h <= 3:
        return 2.0
    return min(10.0, 2.0 + 0.5 * math.ceil(h - 3))

times = []
for i in range(3):
    times.append(float(input(f"How long did car #{i + 1} stay? ")))
fees = [calculate_charges(t) for t in times]
print("-" * 28)
print("Car\tTime\tFee")
print("-" * 28)
for i in range(3):
    print(f"#{i + 1}\t{times[i]:.1f}\t${fees[i]:.2f}")
print("-" * 28)
print(f"Sum\t{sum(times):.1f}\t${sum(fees):.2f}")
