import java.util.*;
public class Main {
  public static void main(String[] args) {
    Random r = new Random(); Scanner s = new Scanner(System.in);
    String w = "banana,rocket,letter,garden,tomato".split(",")[r.nextInt(5)], g = "#";
    List<Integer> wheel = Arrays.asList(100, 200, 500);
    int pts = 0;
    for (int left = 6; left > 0; left--) {
      System.out.println(w.replaceAll("[^" + g + "]", "."));
      Collections.shuffle(wheel);
      System.out.println("Wheel says " + wheel.get(0));
      System.out.println("Enter letter (" + left + " left)");
      String c = s.next();
      int n = w.length() - w.replace(c, "").length();
      if (g.contains(c)) System.out.println("Used that already");
      else if (n == 0) System.out.println("Nope not there");
      else { pts += n * wheel.get(0); System.out.println(n + " x " + wheel.get(0) + " = " + n * wheel.get(0)); }
      g += c;
      if (w.matches("[" + g + "]+")) { System.out.println("WINNER"); break; }
    }
    System.out.println("Word = " + w + "\nPoints = " + pts);
  }
}
