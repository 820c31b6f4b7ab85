from resources import resource
from resources.recipes.sounds import make_sounds

if __name__ == "__main__":
    resource("sounds").mkdir(exist_ok=True)
    for name, content in make_sounds().items():
        resource("sounds", name).write_bytes(content)
