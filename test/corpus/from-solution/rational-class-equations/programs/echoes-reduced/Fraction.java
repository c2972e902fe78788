import java.util.*;
public class Fraction
{
	int num, den;
	public Fraction(int n, int d)
	{
		int g = gcd(Math.abs(n), Math.abs(d));
		num = n / g;
		den = d / g;
		if (den < 0) { num *= -1; den *= -1; }
	}
	static int gcd(int a, int b) { return b == 0 ? a : gcd(b, a % b); }
	Fraction add(Fraction f) { return new Fraction(num*f.den + f.num*den, den*f.den); }
	Fraction sub(Fraction f) { return new Fraction(num*f.den - f.num*den, den*f.den); }
	Fraction mul(Fraction f) { return new Fraction(num*f.num, den*f.den); }
	Fraction div(Fraction f) { return new Fraction(num*f.den, den*f.num); }
	public String toString() { return den == 1 ? "" + num : num + "/" + den; }
	public static void main(String[] args)
	{
		Scanner kb = new Scanner(System.in);
		System.out.println("Numerator and denominator of the first:");
		Fraction a = new Fraction(kb.nextInt(), kb.nextInt());
		System.out.println("Numerator and denominator of the second:");
		Fraction b = new Fraction(kb.nextInt(), kb.nextInt());
		System.out.println("Your fractions are " + a + " and " + b + "\n");
		System.out.printf("%7s  +  %7s  =  %s\n", a, b, a.add(b));
		System.out.printf("%7s  -  %7s  =  %s\n", a, b, a.sub(b));
		System.out.printf("%7s  *  %7s  =  %s\n", a, b, a.mul(b));
		System.out.printf("%7s  /  %7s  =  %s\n", a, b, a.div(b));
	}
}
