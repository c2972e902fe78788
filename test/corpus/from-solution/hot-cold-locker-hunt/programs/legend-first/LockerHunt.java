import java.util.Scanner;

public class LockerHunt {

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Scanner input = new Scanner(System.in);
		int locker = (int)(Math.random() * 15) + 1;
		int count = 0;
		boolean win = false;

		System.out.println("Welcome to Locker Hunt!");
		System.out.println("HOT = 1-2 away, WARM = 3-5 away, COLD = 6 or more away");
		System.out.println();

		while (count < 5 && win == false) {
			System.out.print("Try #" + (count + 1) + " - enter a locker: ");
			int guess = input.nextInt();
			while (guess < 1 || guess > 15) {
				System.out.print("Invalid! Enter a number between 1 and 15: ");
				guess = input.nextInt();
			}
			count++;
			if (guess == locker)
				win = true;
			else if (Math.abs(guess - locker) >= 6)
				System.out.println("Locker " + guess + " is empty. COLD");
			else if (Math.abs(guess - locker) >= 3)
				System.out.println("Locker " + guess + " is empty. WARM");
			else
				System.out.println("Locker " + guess + " is empty. HOT");
		}
		if (win == true) {
			System.out.println("Congradulations, you won in " + count + " tries.");
		}
		else {
			System.out.println("Sorry you lost. The correct locker was " + locker);
		}
	}
}
