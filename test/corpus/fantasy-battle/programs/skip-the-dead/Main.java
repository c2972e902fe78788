import java.util.ArrayList;
import java.util.Random;
import java.util.Scanner;
class Creature {
	private int strength; private int hitPoints; private String name = ""; private String species = "";
	public void init(String a, String b, int c, int d) { name = a; species = b; setStrength(c); setHitPoints(d); }
	public void setStrength(int s) { if (s < 0) System.out.println("cant be negative"); else strength = s; }
	public void setHitPoints(int s) { if (s < 0) System.out.println("cant be negative"); else hitPoints = s; }
	public int getStrength() { return strength; }
	public int getHitPoints() { return hitPoints; }
	public String getName() { return name; }
	public String getSpecies() { return species; }
	public boolean isDead() { return strength == 0; }
	public boolean isNamed(String n) { return name.equalsIgnoreCase(n); }
	public void Damage(int d) { strength = strength - d; if (strength <= 0) { strength = 0; } }
	public int getDamage() {
		Random r = new Random();
		int d = r.nextInt(hitPoints) + 1;
		if (species.equals("Elf")) { if (r.nextInt(100) >= 90) d = 2 * d; }
		else if (!species.equals("Human")) { if (r.nextInt(20) == 7) d = d + 50; }
		if (species.equals("Balrog")) d = d + r.nextInt(hitPoints) + 1;
		return d;
	}
}
public class Main {
	static ArrayList<Creature> list = new ArrayList<Creature>();
	static int alive() { int n = 0; for (Creature c : list) if (!c.isDead()) n++; return n; }
	static void print() {
		System.out.println("Current players");
		for (Creature c : list) if (!c.isDead()) System.out.println(c.getName() + " the " + c.getSpecies() + " has " + c.getHitPoints() + " hit points and " + c.getStrength() + " strength");
	}
	public static void main(String[] args) {
		Scanner s1 = new Scanner(System.in);
		System.out.println("Welcome to the Fantasy Game. Players play untill only one is left, that player wins");
		String name;
		do {
			System.out.println("Enter player's name ('quit' when no more players):");
			name = s1.next();
			System.out.println(name + ", which species are you? b/B: Balrog c/C: Cyberdemon e/E: Elf h/H: Human");
			String x = s1.next();
			String sp = "Human";
			if (x.equalsIgnoreCase("b")) sp = "Balrog";
			if (x.equalsIgnoreCase("c")) sp = "Cyberdemon";
			if (x.equalsIgnoreCase("e")) sp = "Elf";
			Creature c = new Creature();
			c.init(name, sp, new Random().nextInt(60) + 40, new Random().nextInt(8) + 10);
			if (!name.equalsIgnoreCase("quit")) list.add(c);
		} while (!name.equalsIgnoreCase("quit"));
		print();
		int round = 0;
		while (alive() > 1) {
			System.out.println("ROUND " + ++round + " (" + alive() + " alive)");
			for (Creature c : list) {
				if (c.isDead() || alive() < 2) continue;
				System.out.println("a/A: Attack an oponent  p/P: Pass  q/Q: Quit the game");
				System.out.println(c.getName() + " make your selection:");
				String x = s1.next();
				if (x.equalsIgnoreCase("a")) {
					System.out.println("Which player are you attacking " + c.getName() + "?");
					String t = s1.next();
					for (Creature o : list) if (o.isNamed(t) && !o.isDead()) {
						o.Damage(c.getDamage());
						if (o.isDead()) System.out.println("Sorry " + o.getName() + " but your dead, " + c.getName() + " killed you");
					}
					print();
				}
				if (x.equalsIgnoreCase("q")) { c.setStrength(0); System.out.println("Thanks for playing " + c.getName()); }
			}
		}
		for (Creature c : list) if (!c.isDead()) System.out.println(c.getName() + " you are the only remaining player, you won");
	}
}
