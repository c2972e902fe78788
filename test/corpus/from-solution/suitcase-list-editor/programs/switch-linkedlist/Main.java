import java.util.*;
class Main {
  public static void main(String[] args) {
    Scanner kb = new Scanner(System.in);
    List<String> stuff = new LinkedList<>(Arrays.asList("socks","map","camera"));
    System.out.println("Starting list: " + stuff);
    boolean go = true;
    do {
      System.out.println("Enter a comand:");
      switch (kb.next()) {
        case "add":
          System.out.println("Name of the item:");
          stuff.add(kb.next());
          System.out.println("After adding: " + stuff);
          break;
        case "remove":
          System.out.println("Name of the item:");
          String s = kb.next();
          if (stuff.contains(s)) stuff.remove(s);
          else System.out.println("Item not found");
          System.out.println("After removing: " + stuff);
          break;
        case "sort": stuff.sort(null); System.out.println("Sorted: " + stuff); break;
        case "done": go = false; break;
        default: System.out.println("I don't know that one, try again");
      }
    } while (go);
    System.out.println("Final list: " + stuff);
    System.out.println("Size: " + stuff.size());
  }
}
