import java.util.*;

// project 3 fantasy battle
public class Main {
	static Scanner sc = new Scanner(System.in);

	static void table(List<Creature> all) {
		System.out.println("Current Players :");
		System.out.println("NAME | SPECIES | STRENGTH | HIT POINTS");
		System.out.println("--------------------------------------");
		for (Creature c : all) System.out.println(c);
	}
	static String ask(String q) { System.out.println(q); return sc.nextLine(); }

	public static void main(String[] args) {
		LinkedList<Creature> all = new LinkedList<>();
		String[] kinds = {"Balrog", "Cyberdemon", "Elf", "Human"};
		int[] str = {80, 60, 45, 100};
		int[] hp = {15, 13, 11, 12};
		System.out.println("Welcome to the Fantasy Game!");
		for (;;) {
			String n = ask("Enter players name ('quit' when no more players):");
			if (n.equals("quit")) break;
			int k = "bceh".indexOf(ask(n + " which species are you?\nb/B Balrog\nc/C Cyberdemon\ne/E Elf\nh/H Human").toLowerCase());
			while (k < 0) k = "bceh".indexOf(ask("Not valid, select a species:").toLowerCase());
			Creature c = new Creature();
			c.init(n, kinds[k], str[k], hp[k]);
			all.add(c);
			System.out.println("Added " + n + " the " + kinds[k] + ".");
		}
		LinkedList<Creature> queue = new LinkedList<>(all);
		table(all);
		while (all.size() > 2) {
			Creature p = queue.removeFirst();
			String s = ask(p.getName() + ", select one of the folowing options:\na/A Attack\np/P Pass\nq/Q Quit").toLowerCase();
			if (s.equals("a")) {
				Creature t = null;
				String n = ask("Which player are you attacking?");
				for (Creature c : all) if (c.isNamed(n)) t = c;
				if (t == null) { System.out.println("Nobody has that name"); queue.addFirst(p); continue; }
				int d = p.getDamage();
				t.Damage(p.getDamage());
				if (t.isDead()) {
					System.out.println("Too bad " + t.getName() + " but you are dead.");
					all.remove(t);
					queue.remove(t);
				}
				if (!p.isDead()) queue.addLast(p);
			} else if (s.equals("q")) {
				all.remove(p);
				System.out.println("Bye " + p.getName());
			} else if (s.equals("p")) {
				queue.addLast(p); // back of the line
			} else queue.addFirst(p);
			table(all);
		}
		System.out.println(all.get(0).getName() + " you are the only remaining player, You Won!");
	}
}

class Creature {
	private int strength = 0, hitPoints = 0;
	private String name = "", species = "";
	Random g = new Random();

	private void check(int v) { if (v < 0) throw new IllegalArgumentException("cant be negative"); }
	public void init(String a, String b, int c, int d) {
		if (!Arrays.asList("Balrog", "Cyberdemon", "Elf", "Human").contains(b)) throw new IllegalArgumentException("species");
		check(c); check(d);
		name = a; species = b; strength = c; hitPoints = d;
	}
	public void setStrength(int s) { check(s); strength = s; }
	public void setHitPoints(int h) { check(h); hitPoints = h; }
	public int getStrength() { return strength; }
	public int getHitPoints() { return hitPoints; }
	public String getName() { return name; }
	public String getSpecies() { return species; }
	public boolean isDead() { return strength == 0; }
	public boolean isNamed(String n) { return n.equals(name); }
	public void Damage(int d) { check(d); strength = d > strength ? 0 : strength - d; }
	public int getDamage() {
		int r = 1 + g.nextInt(hitPoints);
		int luck = g.nextInt(100) + 1;
		switch (species) {
		case "Balrog":
			r = r * 2;
			if (luck <= 5) r += 50;
			break;
		case "Cyberdemon":
			if (luck <= 5) r = r + 50;
			break; // end cyber
		case "Elf":
			if (luck <= 10) r *= 2;
			break;
		}
		System.out.println("Damage: " + r);
		return r;
	}
	public String toString() { return name + " | " + species + " | " + strength + " | " + hitPoints; }
}
