from collections import Counter

scans = [int(word) for word in input("Enter the badge numbers: ").split()]
counts = Counter(scans)  # keeps the order of first appearance

print("Scans:", len(scans))
print("Without repeats:", *counts)
repeated = sorted(badge for badge, times in counts.items() if times > 1)
for badge in repeated:
    print(f"Badge {badge} was scanned {counts[badge]} times.")
if not repeated:
    print("No duplicates.")
print("End of report.")
