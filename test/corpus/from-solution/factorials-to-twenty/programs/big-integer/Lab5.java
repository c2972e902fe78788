import java.math.BigInteger;

public class Lab5 {
	public static void main(String[] args) {
		BigInteger total = new BigInteger("1");
		int x = 0;
		System.out.println("Number\tFactorial");
		do {
			x = x + 1;
			total = total.multiply(BigInteger.valueOf(x));
			System.out.println(x + "\t" + total);
		} while (x != 20);
		System.out.println("\nThats a big number!");
	}
}
