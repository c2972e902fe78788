import java.util.*;
import java.text.NumberFormat;
public class Bill
{
	public static void main(String[] args)
	{
		Scanner in = new Scanner(System.in);
		NumberFormat money = NumberFormat.getCurrencyInstance(Locale.US);
		System.out.println("Please enter the bill amount:");
		double amt = Double.parseDouble(in.nextLine());
		System.out.println("Please enter the tip percent:");
		double pc = Double.parseDouble(in.nextLine());
		double tax = 0.07*amt, tip = amt*pc/100;
		System.out.println("Your tax is " + money.format(tax) + ".");
		System.out.println("Your tip is " + money.format(tip) + ".");
		System.out.println("Your grand total is " + money.format(amt+tax+tip) + ".");
		in.close();
	}
}
