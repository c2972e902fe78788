import java.util.*;
public class Notakto {
  static ArrayList<Integer> open = new ArrayList<>();
  static boolean x(int n) { return !open.contains(n); }
  static boolean end() {
    for (int l : new int[]{123,456,789,147,258,369,159,357}) if (x(l/100) && x(l/10%10) && x(l%10)) return true;
    return false;
  }
  static void grid() { for (int i=1;i<=9;i++) { System.out.print(x(i) ? "X  " : i+"  "); if (i%3==0) System.out.println(); } }
  public static void main(String[] z) {
    for (int i=1;i<=9;i++) open.add(i);
    Scanner sc = new Scanner(System.in); Random r = new Random();
    for (int round=1; !end(); round++) {
      System.out.println("\n== Round " + round + " ==");
      grid();
      while (true) {
        System.out.print("Move? ");
        int m = sc.nextInt();
        if (open.remove(Integer.valueOf(m))) break;
        if (m>0 && m<10) System.out.println("Square " + m + " is full."); else System.out.println(m + " is not a square.");
      }
      if (!end()) System.out.println("Computer: " + open.remove(r.nextInt(open.size())));
    }
    grid();
    int n = 9-open.size();
    System.out.println("Game over after " + n + " marks. Winner: " + (n%2==0 ? "you" : "computer"));
  }
}
