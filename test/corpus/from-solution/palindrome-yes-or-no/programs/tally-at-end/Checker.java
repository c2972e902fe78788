import java.util.*;
public class Checker
{
	static boolean isPal(String s)
	{
		String t = "";
		for (char c : s.toLowerCase().toCharArray())
			if (Character.isLetterOrDigit(c)) t += c;
		for (int i = 0; i < t.length(); i++)
			if (t.charAt(i) != t.charAt(t.length()-1-i)) return false;
		return true;
	}
	public static void main(String[] a)
	{
		Scanner k = new Scanner(System.in);
		int count = 0;
		do {
			count++;
			System.out.print("Phrase #" + count + ": ");
			String s = k.nextLine();
			System.out.println("Answer: " + (isPal(s) ? "yes" : "no"));
			System.out.print("More? ");
		} while (k.nextLine().charAt(0) == 'y');
		System.out.println("You checked " + count + " phrases");
	}
}
