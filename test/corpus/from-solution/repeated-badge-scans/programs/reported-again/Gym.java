import java.util.*;

public class Gym {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    System.out.print("Enter the scans: ");
    ArrayList<Integer> all = new ArrayList<>();
    for (String w : in.nextLine().split(" ")) all.add(Integer.valueOf(w));
    ArrayList<Integer> uniq = new ArrayList<>();
    ArrayList<Integer> dups = new ArrayList<>();
    for (Integer b : all) {
      if (uniq.contains(b)) {
        dups.add(b);
      } else {
        uniq.add(b);
      }
    }
    Collections.sort(dups);
    System.out.println("Total scans: " + all.size());
    System.out.println("Without repeats: " + uniq);
    for (Integer b : dups)
      System.out.println("Badge " + b + ": " + Collections.frequency(all, b) + " times");
    if (dups.isEmpty()) System.out.println("No duplicates");
  }
}
