public class PickACard {
  public static void main(String[] args) {
    int card = (int)(Math.random() * 52);
    int r = card % 13;
    System.out.print("The card you picked is ");
    if (r == 0) System.out.print("Ace");
    else if (r == 10) System.out.print("Jack");
    else if (r == 11) System.out.print("Queen");
    else if (r == 12) System.out.print("King");
    else System.out.print(r + 1);

    if (card / 13 == 0) System.out.println(" of Spades (black)");
    else if (card / 13 == 1) System.out.println(" of Hearts (red)");
    else if (card / 13 == 2) System.out.println(" of Diamonds (red)");
    else System.out.println(" of Clubs (black)");
  }
}
