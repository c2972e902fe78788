import java.util.Scanner;

public class Staircase {

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Scanner keyboard = new Scanner(System.in);
		int num = 0;
		boolean valid = false;
		
		while (valid == false) {
			System.out.println("Please enter the # of steps between 1 and 10:");
			num = keyboard.nextInt();
			if (num >= 1 && num <= 10) {
				valid = true;
			}
			else {
				System.out.println(num + " is not a valid hieght.");
			}
		}
		System.out.println("Here is your staircase with " + num + " steps: ");
		for (int i = 1; i <= num; i++) {
			for (int j = num; j > i; j--) {
				System.out.print(" ");
			}
			for (int k = 1; k <= i; k++) {
				System.out.print("#");
			}
			System.out.println("");
		}
		keyboard.close();
	}

}
