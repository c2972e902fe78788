import java.util.Scanner;
public class TowerGame {
	static int c;
	public static void main(String[] args) {
		Scanner input = new Scanner(System.in);
		System.out.print("Disks to play with: ");
		int disks = input.nextInt();
		if (disks < 1 || disks > 6) {
			System.out.println("That is not allowed");
			return;
		}
		System.out.print("Finish on peg: ");
		String peg = input.next();
		if (peg == "B")
			play(disks, 'A', 'B', 'C');
		else
			play(disks, 'A', 'C', 'B');
		System.out.println("Moves made: " + c);
	}
	static void play(int d, char x, char y, char z) {
		if (d != 0) {
			play(d - 1, x, z, y);
			System.out.println("Disk " + d + " from " + x + " to " + y);
			c++;
			play(d - 1, z, y, x);
		}
	}
}
