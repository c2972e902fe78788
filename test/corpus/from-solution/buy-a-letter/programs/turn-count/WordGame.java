import java.util.Scanner;
public class WordGame {
  static String mask(String w, String have) {
    String r = "";
    for (char c : w.toCharArray()) r += have.indexOf(c) >= 0 ? c + " " : "_ ";
    return r;
  }
  public static void main(String[] args) {
    String word = "apple lemon melon peach banana".split(" ")[(int)(Math.random()*5)];
    Scanner sc = new Scanner(System.in);
    String have = ""; int coins = 10;
    for (int turn = 1; coins > 0 && mask(word, have).contains("_"); turn++) {
      System.out.println("--- Turn " + turn + " ---\nPuzzle: " + mask(word, have) + "\nBalance: " + coins);
      System.out.print("Buy a letter or solve: ");
      String e = sc.nextLine();
      if (e.length() == 1 && have.contains(e)) System.out.println("Duplicate letter.");
      else if (e.length() == 1) {
        int price = e.matches("[aeiou]") ? 2 : 1, n = word.length() - word.replace(e, "").length();
        have += e; coins -= price;
        System.out.println("That costs " + price + ".");
        System.out.println(n == 0 ? "The word does not contain it." : "Matches: " + n);
      }
      else if (e.equals(word)) have += word;
      else { coins -= 3; System.out.println("Incorrect, that costs 3."); }
    }
    System.out.println("The secret word is \"" + word + "\"");
    if (mask(word, have).contains("_")) System.out.println("You ran out of coins. Game over.");
    else System.out.println("Congradulations! Final balance: " + Math.max(0, coins));
  }
}
