import java.util.Scanner;
class Frac {
  int n, d;
  Frac(int x, int y) {
    int a = Math.abs(x), b = Math.abs(y);
    while (b > 0) { int t = a % b; a = b; b = t; }
    if (y < 0) a = -a;
    n = x / a; d = y / a;
  }
  Frac plus(Frac o) { return new Frac(o.n * d + n * o.d, d * o.d); }
  Frac minus(Frac o) { return new Frac(o.n * d - n * o.d, d * o.d); }
  Frac times(Frac o) { return new Frac(o.n * n, d * o.d); }
  Frac divide(Frac o) { return new Frac(n * o.d, d * o.n); }
  public String toString() { return n + (d == 1 ? "" : "/" + d); }
}
public class Main {
  public static void main(String[] args) {
    Scanner s = new Scanner(System.in);
    System.out.print("Fraction A: ");
    Frac a = new Frac(s.nextInt(), s.nextInt());
    System.out.print("Fraction B: ");
    Frac b = new Frac(s.nextInt(), s.nextInt());
    System.out.println(a + " + " + b + " = " + a.plus(b));
    System.out.println(a + " - " + b + " = " + a.minus(b));
    System.out.println(a + " * " + b + " = " + a.times(b));
    System.out.println(a + " / " + b + " = " + a.divide(b));
  }
}
