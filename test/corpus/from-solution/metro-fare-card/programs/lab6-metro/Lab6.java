import java.util.*;
import java.text.DecimalFormat;
public class Lab6
{
	public static void main(String[] args)
	{
		Scanner keyboard = new Scanner(System.in);
		DecimalFormat df = new DecimalFormat("$0.00");
		double bal = 5, total = 0;
		int numRides = 0;
		boolean done = false;
		System.out.println("Welcome! Your card comes with " + df.format(bal));
		while(done == false)
		{
			System.out.println("Press 1 to add money");
			System.out.println("Press 2 to take a ride");
			System.out.println("Press 3 for a summery");
			System.out.println("Press 4 to quit");
			int pick = keyboard.nextInt();
			switch(pick)
			{
			case 1:
				System.out.println("Please enter the amount.");
				int dep = keyboard.nextInt();
				if(dep <= 0) System.out.println("Sorry, amount has to be more then zero.");
				else if(dep + bal > 50) System.out.println("Sorry, thats too much for this card.");
				else {
					bal = bal + dep;
					System.out.println("Balance is now " + df.format(bal));
				}
				break;
			case 2:
				System.out.println("Please enter the zones.");
				int z = keyboard.nextInt();
				if(z > 3 || z < 1) {
					System.out.println("Sorry, invalid zone.");
					break;
				}
				double cost = 1 + 1.25 * z;
				if(numRides % 4 == 3) {
					System.out.println("Your ride is free today.");
					System.out.println("Balance is now " + df.format(bal));
					numRides++;
				}
				else if(bal >= cost) {
					bal -= cost; total += cost;
					numRides++;
					System.out.println("Balance is now " + df.format(bal));
					System.out.println("You payed " + df.format(cost));
				}
				else
					System.out.println("Sorry, your balance is to low.");
				break;
			case 3:
				System.out.println("Balance\tRides\tSpent");
				System.out.println(df.format(bal) + "\t" + numRides + "\t" + df.format(total));
				break;
			case 4:
				done = true;
				break;
			default:
				System.out.println("Sorry, I dont know that option.");
			}
		}
		System.out.println("Ending balance " + df.format(bal));
	}
}
