import java.util.*;
public class Ship {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    Random gen = new Random();
    int total = 0, best = 0;
    String ans = "y";
    while (ans.equals("y")) {
      int held = 0, score = 0;
      for (int r = 1; r <= 3 && held < 3; r++) {
        ArrayList<Integer> dice = new ArrayList<>();
        for (int i = held; i < 5; i++) dice.add(gen.nextInt(6) + 1);
        System.out.print("Roll " + r + ":");
        for (int d : dice) System.out.print(" " + d);
        System.out.println();
        while (held < 3 && dice.remove(Integer.valueOf(6 - held))) held++;
        if (held == 3) score = dice.get(0) + dice.get(1);
      }
      System.out.println("Score: " + score);
      total += score;
      best = Math.max(best, score);
      System.out.print("Play again (y/n)? ");
      ans = in.next();
    }
    System.out.println("Total: " + total);
    System.out.println("Best: " + best);
  }
}
