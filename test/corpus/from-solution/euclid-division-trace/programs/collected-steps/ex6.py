def ask(which):
	while True:
		n = int(input(f"What is the {which} number?\n"))
		if n > 0:
			return n
		print(f"{n} is no good, it has to be above zero.")

nums = sorted([ask("first"), ask("second")], reverse=True)
work = []
while nums[-1] != 0:
	big, small = nums[-2], nums[-1]
	work.append(f"  {big} = {small}({big//small}) + {big%small}")
	nums.append(big % small)

print("Working:")
print("\n".join(work))
word = "division" if len(work)==1 else "divisions"
print(f"After {len(work)} {word} the GCD is {nums[-2]}.")
if nums[-2]==1: print("That means they're coprime.")
