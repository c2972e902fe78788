import java.util.Scanner;
public class Hw5 {
	public static void main(String[] args) {
		Scanner s = new Scanner(System.in);
		System.out.print("Base: ");
		int base = s.nextInt();
		while (base < 1 || base > 12) {
			System.out.print("Wrong! Base: ");
			base = s.nextInt();
		}
		System.out.print("Exponent: ");
		int ex = s.nextInt();
		while (ex < 2 && ex > 5) {
			System.out.print("Wrong! Exponent: ");
			ex = s.nextInt();
		}
		int total[] = new int[ex + 1];
		for (int j = 1; j <= ex; j++) System.out.print("\t\tx^" + j);
		System.out.println();
		for (int i = 1; i < base; i++) {
			for (int j = 1; j <= ex; j++) {
				System.out.print("\t\t" + Math.pow(i, j));
				total[j] += Math.pow(i, j);
			}
			System.out.println();
		}
		System.out.print("Total");
		for (int j = 1; j <= ex; j++) System.out.print("\t\t" + total[j]);
		System.out.println();
	}
}
