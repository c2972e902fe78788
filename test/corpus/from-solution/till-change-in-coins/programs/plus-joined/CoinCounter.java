import java.util.*;
class CoinCounter {
	public static void main(String[] args) {
		int[] val = {100,25,10,5,1};
		String[] s = {"dollar","quarter","dime","nickel","penny"};
		String[] p = {"dollars","quarters","dimes","nickels","pennies"};
		System.out.print("Type an ammount of cents > ");
		int amount = new Scanner(System.in).nextInt();
		int rest = amount;
		String out = "";
		for (int i=0; i<val.length; i++) {
			int n = rest/val[i];
			rest = rest%val[i];
			if (n>0) {
				if (!out.equals("")) out += " + ";
				out += n + " " + (n==1 ? s[i] : p[i]);
			}
		}
		if (amount<0) System.out.println("Negative numbers are not allowed.");
		else if (amount==0) System.out.println("No change due.");
		else System.out.println(amount + " = " + out);
	}
}
