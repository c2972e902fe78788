def get_votes():
    votes = int(input("votes > "))
    if votes < 0:
        print("negative votes are not accepted")
        return get_votes()
    return votes

rows = []
count = int(input("candidate count > "))
while len(rows) < count:
    rows.append({"name": input("name > "), "votes": get_votes()})
total = 0
winner = rows[0]
for r in rows:
    total += r["votes"]
    if r["votes"] > winner["votes"]:
        winner = r
for r in rows:
    print(r["name"].ljust(12, "."), "%4d  (%.1f%%)" % (r["votes"], 100 * r["votes"] / total))
print("Total: %d | Winner: %s" % (total, winner["name"]))
majority = winner["votes"] * 2 > total
print("Majority:", "yes" if majority else "no")
print("Runoff needed:", "no" if majority else "yes")
