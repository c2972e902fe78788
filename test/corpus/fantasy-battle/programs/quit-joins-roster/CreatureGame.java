// Author: (name)
// CS 1 project 4
// note: an extra player shows up at the end, just press q on its turn
import java.util.ArrayList;
import java.util.Scanner;

public class CreatureGame
{
  public static void main(String[] args)
  {
    Scanner names = new Scanner(System.in);
    ArrayList<Creature> game = new ArrayList<Creature>();
    String name = "";
    System.out.println("Welcome to the Fantasy Game. Good Luck!");
    while (!name.equals("quit"))
    {
      System.out.print("Enter player's name ('quit' when no more players): ");
      name = names.nextLine();
      System.out.println("b/B: Balrog\nc/C: Cyberdemon\ne/E: Elf\nh/H: Human");
      System.out.print("Select " + name + "'s species: ");
      char s = names.nextLine().charAt(0);
      if (s == 'b' || s == 'B')
        game.add(new Creature(name, "Balrog"));
      else if (s == 'c' || s == 'C')
        game.add(new Creature(name, "Cyberdemon"));
      else if (s == 'e' || s == 'E')
        game.add(new Creature(name, "Elf"));
      else
        game.add(new Creature(name, "Human"));
    }
    for (Creature c : game)
      System.out.println(c);

    int n = 0;
    while (game.size() > 1)
    {
      Creature me = game.get(n);
      System.out.println("a/A: Attack an opponent\np/P: Pass (go to the next player)\nq/Q: Quit the game");
      System.out.print(me.getName() + ", make your selection: ");
      char s = names.nextLine().charAt(0);
      if (s == 'a' || s == 'A')
      {
        System.out.print("Which player are you attacking? ");
        String them = names.nextLine();
        for (int i = game.size() - 1; i >= 0; i--)
          if (game.get(i).getName().equals(them) && game.get(i) != me)
          {
            game.get(i).Damage(me.getDamage());
            if (game.get(i).isDead())
              System.out.println("Sorry, " + game.remove(i).getName() + ", but you are dead.");
          }
        for (Creature c : game)
          System.out.println(c);
        n = game.indexOf(me) + 1;
      }
      else if (s == 'q' || s == 'Q')
        game.remove(n);
      else
        n++;
      n = n % game.size();
    }
    System.out.println(game.get(0).getName() + ", you are the only remaining player: You Won!");
  }
}
