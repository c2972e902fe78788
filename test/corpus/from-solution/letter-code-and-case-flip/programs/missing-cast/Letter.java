import java.util.Scanner;
public class Letter {
	public static void main(String[] args) {
		Scanner scan = new Scanner(System.in);
		System.out.print("Letter: ");
		char c = scan.next().charAt(0);
		int diff = 32;
		if (c >= 'a') diff = -32;
		System.out.println("Code: " + (int) c);
		System.out.println("Other case: " + (c + diff));
		System.out.println("Other code: " + (int) (c + diff));
	}
}
