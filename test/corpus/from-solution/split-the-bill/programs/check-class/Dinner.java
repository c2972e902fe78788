import java.util.Scanner;
class Check {
	double food; int pct; int heads;
	double getTax() { return food * 0.08; }
	double getTip() { return food * (pct / 100.0); }
	double getTotal() { return food + getTax() + getTip(); }
}
public class Dinner {
	static double r(double d) { return Math.round(d * 100) / 100.0; }
	public static void main(String[] args) {
		Scanner s = new Scanner(System.in);
		Check c = new Check();
		System.out.println("$$$ BILL SPLITTER 3000 $$$");
		System.out.print("food cost? "); c.food = s.nextDouble();
		System.out.print("tip %? "); c.pct = s.nextInt();
		System.out.print("how many of you? "); c.heads = s.nextInt();
		while (c.heads <= 0) { System.out.print("lol no. how many of you? "); c.heads = s.nextInt(); }
		if (c.heads > 5) {
			if (c.pct < 18) { System.out.println("6+ people means 18% minimum!"); c.pct = 18; }
		}
		System.out.println("You owe " + r(c.getTotal()) + " dollars all together");
		System.out.println("  - tax part: " + r(c.getTax()) + " dollars");
		System.out.println("  - tip part: " + r(c.getTip()) + " dollars");
		System.out.println("Everyone chips in " + r(c.getTotal() / c.heads) + " dollars");
	}
}
