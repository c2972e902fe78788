def read_dive(no):
    print("--- Dive", no, "---")
    level = float(input("difficulty > "))
    marks = sorted(map(int, input("marks > ").split()))
    return {"no": no, "marks": marks, "score": round(level * sum(marks[1:4]), 2)}

print("DIVING MEET SCORER")
dives = [read_dive(k + 1) for k in range(int(input("dives > ")))]
print("=" * 40)
total = 0
for d in dives:
    m = d["marks"]
    print(f"{d['no']}. kept {m[1:4]} dropped {[m[0], m[-1]]} => {d['score']:.2f}")
    total += d["score"]
print("=" * 40)
print(f"Total points:   {total:8.2f}")
print(f"Average points: {total / len(dives):8.2f}")
print("Best dive:", max(dives, key=lambda d: d["score"])["no"])
