import java.util.*;
public class Main {
  public static void main(String[] args) {
    Scanner sc = new Scanner(System.in);
    Random r = new Random();
    int[] tally = new int[13];
    int n = 0, dubs = 0;
    boolean ok = false;
    while (ok == false) {
      System.out.print("Rolls to simulate:");
      n = Integer.parseInt(sc.nextLine().trim());
      if (n > 20) System.out.println("Thats to many");
      else if (n < 1) System.out.println("Thats not enough");
      else ok = true;
    }
    System.out.println("Ok here we go!");
    for (int i = 0; i < n; i++) {
      int a = 1 + r.nextInt(6);
      int b = 1 + r.nextInt(6);
      tally[a+b]++;
      System.out.println("You threw " + (a+b) + " (" + a + "," + b + ")");
      if (a == b) { dubs++; System.out.println("Wow a double"); }
    }
    int t = 0;
    for (int s = 2; s <= 12; s++) t += s * tally[s];
    System.out.printf("There were %d doubles, %d sevens and the average was %.3f\n", dubs, tally[7], t * 1.0 / n);
  }
}
